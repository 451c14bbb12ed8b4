import chardet from 'chardet';
import { inputError } from '../input-error.ts';

/** Detection takes seconds a megabyte. */
const BYTES_SAMPLED = 50_000;

/** The file's text, with no byte-order mark and with every line ending as a line feed. */
export function decodeText(bytes: Uint8Array, file: string): string {
  // Old DOS programs end a file with the substitute character.
  const text = decoded(bytes, file)
    .replace(/^(\ufeff|ï»¿)+/, '')
    .replaceAll('\u001a', '');
  if (text.includes('\0')) throw notText(file);
  return text.replace(/\r\r\n|\r\n?/g, '\n');
}

/** UTF-8 is not left to the detector, which takes English with a single “±” in it for Latin-1. */
function decoded(bytes: Uint8Array, file: string): string {
  const text = new TextDecoder().decode(bytes);
  if (!text.includes('\ufffd') && !text.includes('\0')) return text;
  try {
    // Unless it streams, Node reads Windows-1252 as Latin-1.
    return new TextDecoder(chardet.detect(bytes.subarray(0, BYTES_SAMPLED)) ?? '').decode(bytes, { stream: true });
  } catch {
    throw notText(file);
  }
}

function notText(file: string): Error {
  return inputError({ file }, 'it is damaged, or is not text that can be read. Save it as CSV in UTF-8, or as xlsx.');
}
