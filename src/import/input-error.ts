/** A fault in what the user gave, with a message fit to show them. */
export class InputError extends Error {}

/** Rows and columns count from 1, as in a spreadsheet. */
export interface Place {
  file: string;
  row?: number;
  column?: number;
}

export function placeText({ file, row, column }: Place): string {
  return [file, row && `row ${row}`, column && `column ${column}`].filter(Boolean).join(', ');
}

export function inputError(place: Place, cause: string): InputError {
  return new InputError(`${placeText(place)}: ${cause}`);
}

const LONGEST_QUOTE = 60;

export function quoted(text: string): string {
  return `“${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}”`;
}
