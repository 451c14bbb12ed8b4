import { inputError } from '../input-error.ts';

/** What bytes 0x80 to 0x9F mean in Windows-1252. Some versions of Node decode them as control characters. */
const WINDOWS_1252 = '€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ';

/** The file's text, with no byte-order mark and with every line ending as a line feed. */
export function decodeText(bytes: Uint8Array, file: string): string {
  // Old DOS programs end a file with the substitute character.
  const text = decoded(bytes)
    .replace(/^\ufeff+/, '')
    .replaceAll('\u001a', '');
  const zero = text.indexOf('\0');
  if (zero >= 0)
    throw inputError(
      { file, row: text.slice(0, zero).split('\n').length },
      'it holds a zero byte, so the file is damaged or is not text. Use CSV, TSV, xlsx or JSON.',
    );
  return text.replace(/\r\r\n|\r\n?/g, '\n');
}

function decoded(bytes: Uint8Array): string {
  const wide = utf16Order(bytes);
  if (wide) return new TextDecoder(wide).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252')
      .decode(bytes)
      .replace(/^ï»¿/, '')
      .replace(/[\u0080-\u009f]/g, (character) => WINDOWS_1252.charAt(character.charCodeAt(0) - 0x80));
  }
}

/** Without a mark, UTF-16 shows in the zero byte that goes with each ASCII character. */
function utf16Order(bytes: Uint8Array): 'utf-16le' | 'utf-16be' | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 512);
  const zeros = (parity: number): number => start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  if (zeros(1) > start.length / 4 && zeros(0) < start.length / 16) return 'utf-16le';
  if (zeros(0) > start.length / 4 && zeros(1) < start.length / 16) return 'utf-16be';
  return undefined;
}
