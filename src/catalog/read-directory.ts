import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CATALOG_FILE, FOLDERS } from './data-files.ts';

/** The text of each data file, by its path within the directory. */
export function readDirectory(directory: string): Map<string, string> {
  const exists = (path: string): boolean => existsSync(join(directory, path));
  const files = FOLDERS.filter(exists).flatMap((folder) =>
    readdirSync(join(directory, folder))
      .filter((name) => name.endsWith('.json'))
      .map((name) => `${folder}/${name}`),
  );
  return new Map(
    [CATALOG_FILE, ...files].filter(exists).map((file) => [file, readFileSync(join(directory, file), 'utf8')]),
  );
}
