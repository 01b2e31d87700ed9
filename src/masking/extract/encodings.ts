/** Tells text from binary values, and reads text that was saved as UTF-16 or base64. All text is latin1. */
import { isUtf8 } from 'node:buffer';
import { savedText } from '../../formats/saved-text.js';

export const BASE64 = /^(?:[\w+/-]{16,}\r?\n)*[\w+/-]*={0,2}$/;

/** A file in an old encoding is no UTF-8 either, but it has words. */
export const isBinary = (text: string): boolean =>
  /[^\t-\r -\xff]/.test(text) || (!isUtf8(Buffer.from(text, 'latin1')) && !/[ -~]{16}/.test(text));

/** Unlike String.trim, spares the byte 0xa0, with which a UTF-8 character can end. Drops a byte order mark. */
export function trimmed(text: string): string {
  let [start, end] = [text.startsWith('\xef\xbb\xbf') ? 3 : 0, text.length];
  while (start < end && ' \t\r\n'.includes(text.charAt(start))) start++;
  while (start < end && ' \t\r\n'.includes(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

/** Windows tools save text as UTF-16, with or without a byte order mark. Undefined for any other value. */
export function fromUtf16(value: string): string | undefined {
  const mark = /^(?:[ -~]\0){4}/.test(value) ? '\xff\xfe' : /^(?:\0[ -~]){4}/.test(value) ? '\xfe\xff' : '';
  if (!/^(?:\xff\xfe|\xfe\xff)/.test(mark || value)) return undefined;
  return Buffer.from(savedText(Buffer.from(mark + value, 'latin1'))).toString('latin1');
}

/** A file is often stored as base64, and printed decoded. Empty unless that gives text. */
export function fromBase64(text: string): string {
  if (text.length < 12 || !BASE64.test(text)) return '';
  const bytes = Buffer.from(text, 'base64').toString('latin1');
  const decoded = fromUtf16(bytes) ?? bytes;
  return /^[ -\xff\t\r\n]+$/.test(decoded) && isUtf8(Buffer.from(decoded, 'latin1')) ? decoded : '';
}
