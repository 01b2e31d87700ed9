// The job summary: what was granted, to whom and for how long. The toolkit's `summary` is slow to load.
import type { Entry } from '../contracts/source.js';

const MOST_ROWS = 40;

export function summaryHtml(title: string, entries: Entry[], redact: (text: string) => string): string {
  const rows = entries
    .slice(0, MOST_ROWS)
    .map(({ kind, name, detail, lifetime }) =>
      [kind, name, detail, lifetime ?? 'until clean-up'].map((text) => asHtml(redact(text))),
    );
  if (entries.length > rows.length) rows.push([`and ${entries.length - rows.length} more`, '', '', '']);
  const head = row('th', ['Kind', 'Name', 'Grants', 'Lasts']);
  return `<h3>${title}</h3>\n<table>${head}${rows.map((cells) => row('td', cells)).join('')}</table>\n\n`;
}

function row(tag: 'th' | 'td', cells: string[]): string {
  return `<tr>${cells.map((cell) => `<${tag}>${cell}</${tag}>`).join('')}</tr>`;
}

// A line break would end the HTML block, and Markdown would resume.
function asHtml(text: string): string {
  return text.replace(/\s+/g, ' ').replace(/[&<>"'`]/g, (character) => `&#${character.charCodeAt(0)};`);
}
