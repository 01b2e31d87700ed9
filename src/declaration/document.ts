// Turns the declaration's text into nodes.
import { Failure } from '../base/failure.js';

export const LARGEST_DECLARATION = 2 ** 20;

const REMEDIES: Record<string, string> = {
  TAB_AS_INDENT: 'Indent with spaces, not tabs.',
  DUPLICATE_KEY: 'A key stands twice in one mapping. Keep one.',
  MULTIPLE_DOCS: 'Give one document, with no "---" inside it.',
};
const USUAL_REMEDY =
  'Check the indentation, and quote any text that holds ": ", " #", brackets or commas, or starts with "*".\n' +
  "  A secret does not go here: put it in the step's env, and write env:NAME.";

/** A fault's message is to follow the name of the input. */
export async function parseDocument(source: string): Promise<unknown> {
  if (source.length > LARGEST_DECLARATION) throw new Failure('is larger than the limit of 1 MiB.');
  if (/^(Object|Array)$/.test(source.trim())) {
    throw new Failure(
      'is an expression that gave an object. Wrap it in toJSON(), or write YAML text after "|".',
    );
  }
  if (source.includes('\0')) throw new Failure('is not UTF-8 text. Save it as UTF-8.');
  if (/^\s*```/.test(source)) throw new Failure('starts with a Markdown code fence. Remove the ``` lines.');
  const { LineCounter, parseDocument: parseYaml } = await import('yaml');
  const lineCounter = new LineCounter();
  // Text copied from a web page or chat often has no-break spaces for indentation.
  const document = parseYaml(source.replaceAll('\u00a0', ' ').replace(/\r\n?/g, '\n'), {
    schema: 'failsafe',
    merge: true,
    prettyErrors: false,
    lineCounter,
  });
  // The library's own messages can quote the text, which may hold a secret.
  const [error] = document.errors;
  if (error) {
    const { line, col } = lineCounter.linePos(error.pos[0]);
    throw new Failure(
      `is not valid YAML at line ${line}, column ${col}. ${REMEDIES[error.code] ?? USUAL_REMEDY}`,
    );
  }
  try {
    return (document.toJS({ mapAsMap: true, maxAliasCount: 10_000 }) as unknown) || new Map();
  } catch {
    throw new Failure(
      'has a YAML alias that is unknown or expands too far. Quote any value that starts with "*".',
    );
  }
}
