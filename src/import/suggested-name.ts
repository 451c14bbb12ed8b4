import { tidy } from './names.ts';
import type { Offered } from './read/choose.ts';

/** The folder's or the file's name, when there is just one. */
export function suggestedName(files: readonly Offered[]): string {
  const names = new Set(files.map(({ path, folder }) => folder ?? path.replace(/\.\w+$/, '')));
  const [name = ''] = names;
  return (names.size === 1 && tidy(name.split('/').at(-1) ?? '')) || 'Imported results';
}
