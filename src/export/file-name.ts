import { slug } from '../domain/release/release.ts';
import type { Provenance } from './sheet.ts';

/** In characters. File systems allow 255 bytes, and a character can take four. */
const LONGEST = { release: 30, title: 50, choices: 32, bytes: 200 };

/** "medhelm-paper-leaderboard-public-1k3x9.csv": the view's choices in words, then a code that stands for them all. */
export function fileName(title: string, { release, link }: Provenance, extension: string, variant = ''): string {
  const pairs = (/#[^?]*\?(.*)/.exec(link)?.[1] ?? '')
    .split('&')
    .filter((pair) => pair && !pair.startsWith('release='));
  const choices = [...new URLSearchParams(pairs.join('&'))].map(([name, value]) => inWords(name, value));
  const words = [cut(release, LONGEST.release), cut(title, LONGEST.title), cut(choices.join(' '), LONGEST.choices)];
  const stem = [...words.join('-')];
  while (new TextEncoder().encode(stem.join('')).length > LONGEST.bytes) stem.pop();
  const code = pairs.length > 0 ? codeOf(pairs.join('&')) : '';
  return `${slug(`${stem.join('')} ${code} ${variant}`)}.${extension}`;
}

/** An import's id means nothing to a reader, and would leave no room for the filters. */
function inWords(name: string, value: string): string {
  if (name === 'imports') return 'yours';
  return name === 'category' || name === 'access' ? value : `${name} ${value}`;
}

/** At the end of a word, where there is one. */
function cut(text: string, length: number): string {
  const whole = slug(text);
  return whole.length > length ? whole.slice(0, length + 1).replace(/-[^-]*$/, '') : whole;
}

function codeOf(text: string): string {
  let hash = 0;
  for (const character of text) hash = (Math.imul(hash, 65_599) + (character.codePointAt(0) ?? 0)) >>> 0;
  return (hash % 36 ** 5).toString(36).padStart(5, '0');
}
