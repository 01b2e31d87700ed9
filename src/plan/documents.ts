// Reads the YAML of the declaration and of its file.
import { resolve } from 'node:path';
import { Failure, messageOf } from '../base/failure.js';
import type { Document, Request } from '../contracts/plan.js';
import { LARGEST_DECLARATION, parseDocument } from '../declaration/document.js';
import { given } from '../declaration/inputs.js';
import { readUserFile } from '../os/files.js';

export async function readDocuments({ inputs, cwd }: Request): Promise<Document[]> {
  const documents: Document[] = [];
  for (const input of ['credentials', 'credentials-file']) {
    const value = given(inputs, input);
    if (value === undefined) continue;
    try {
      const text = input === 'credentials' ? value : fileText(value.trim(), cwd);
      documents.push({ input, node: await parseDocument(text) });
    } catch (error) {
      documents.push({ input, fault: messageOf(error) });
    }
  }
  return documents;
}

function fileText(path: string, cwd: string): string {
  if (path.includes('\n')) throw new Failure('must be a path. YAML text goes in "credentials".');
  const text = readUserFile(resolve(cwd, path), LARGEST_DECLARATION).toString();
  if (text.trim() === '') throw new Failure(`${path} is empty. Check whatever wrote it.`);
  return text;
}
