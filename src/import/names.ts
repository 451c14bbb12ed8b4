import { slug } from '../domain/release/release.ts';

/** A name without a terminal's colour codes, stray spaces, control characters or invisible marks. */
export function tidy(text: string): string {
  return text
    .replace(/\p{Cc}\[[\d;]*m/gu, '')
    .replace(/[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize('NFC');
}

/** Names with the same key are the same name. */
export function nameKey(name: string): string {
  return tidy(name).normalize('NFKC').toLowerCase();
}

/** For recognizing a published name however it is punctuated. A plus sign can be all that tells two models apart. */
export function loose(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}+]/gu, '');
}

/** Hands out ids that are safe in a link and differ from each other and from those already taken. */
export function idMaker(taken: Iterable<string>): (name: string, fallback: string) => string {
  const unique = uniqueMaker(taken, (id, count) => `${id}-${count}`);
  return (name, fallback) => unique(slug(name) || fallback);
}

export function nameMaker(taken: Iterable<string>): (name: string) => string {
  return uniqueMaker(taken, (name, count) => `${name} (${count})`);
}

function uniqueMaker(
  taken: Iterable<string>,
  numbered: (text: string, count: number) => string,
): (text: string) => string {
  const uses = new Map(Array.from(taken, (text) => [nameKey(text), 1]));
  return (text) => {
    let unique = text;
    let count = uses.get(nameKey(text)) ?? 1;
    while (uses.has(nameKey(unique))) unique = numbered(text, ++count);
    uses.set(nameKey(unique), 1).set(nameKey(text), count);
    return unique;
  };
}

export function isWebAddress(address = ''): boolean {
  return /^https?:\/\//i.test(address) && URL.canParse(address);
}
