import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { type RegisterFile, registerFile } from './schema/definitions.ts';
import { type ReleaseFile, releaseFile, type StudyFile, studyFile } from './schema/release.ts';
import { type CatalogFile, catalogFile, type SuiteFile, suiteFile, type WrittenSuite } from './schema/suite.ts';
export interface Fault {
  /** Relative to the data directory. */
  file: string;
  /** Keys and indices joined by dots; empty for the file as a whole. */
  path: string;
  message: string;
}

/** Records a fault in the file being checked. */
export type ReportFault = (path: string, message: string) => void;

const MOST_LISTED = 20;

export class DataError extends Error {
  readonly faults: readonly Fault[];

  constructor(faults: readonly Fault[]) {
    const lines = faults
      .slice(0, MOST_LISTED)
      .map(({ file, path, message }) => `${file}${path && ` at ${path}`}: ${message}`);
    if (faults.length > MOST_LISTED) lines.push(`and ${faults.length - MOST_LISTED} more`);
    super(['The data is invalid.', ...lines].join('\n  '));
    this.faults = faults;
  }
}

export const CATALOG_FILE = 'catalog.json';
export const REGISTER_FILE = 'models.json';

const FOLDERS = ['suites', 'releases', 'studies'] as const;
export type Folder = (typeof FOLDERS)[number];

export interface DataFiles<Suite = SuiteFile> {
  catalog: CatalogFile;
  register: RegisterFile;
  suites: Suite[];
  releases: ReleaseFile[];
  studies: StudyFile[];
}

export function fileOf(folder: Folder, id: string): string {
  return `${folder}/${id}.json`;
}

/** Checks the shape of each file, given its text by its path. Throws a DataError. */
export function parseFiles(texts: ReadonlyMap<string, string>): DataFiles<WrittenSuite> {
  const faults: Fault[] = [];

  function parsed<Content>(file: string, schema: v.GenericSchema<unknown, Content>): Content[] {
    const result = v.safeParse(v.pipe(v.string('The file is missing'), v.parseJson(), schema), texts.get(file));
    if (result.success) return [result.output];
    for (const issue of result.issues)
      faults.push({ file, path: v.getDotPath(issue) ?? '', message: messageOf(issue) });
    return [];
  }

  function parsedFolder<Content extends { id: string }>(
    folder: Folder,
    schema: v.GenericSchema<unknown, Content>,
  ): Content[] {
    const files = [...texts.keys()].filter((file) => file.startsWith(`${folder}/`)).sort();
    return files.flatMap((file) => {
      const contents = parsed(file, schema);
      if (contents.some(({ id }) => file !== fileOf(folder, id))) {
        faults.push({ file, path: 'id', message: 'Expected the id to be the name of the file' });
      }
      return contents;
    });
  }

  const [catalog] = parsed(CATALOG_FILE, catalogFile);
  const [register = { formatVersion: 1, sources: [], models: [] }] = texts.has(REGISTER_FILE)
    ? parsed(REGISTER_FILE, registerFile)
    : [];
  const suites = parsedFolder('suites', suiteFile);
  const releases = parsedFolder('releases', releaseFile);
  const studies = parsedFolder('studies', studyFile);
  if (!catalog || faults.length > 0) throw new DataError(faults);
  return { catalog, register, suites, releases, studies };
}

/** Valibot words a misspelt key as "Expected never". */
function messageOf(issue: v.BaseIssue<unknown>): string {
  if (issue.type !== 'strict_object' || issue.path?.at(-1)?.origin !== 'key') return issue.message;
  return issue.expected === 'never' ? 'There is no such field' : 'This field is required';
}

/** The text of each data file, by its path within the directory. */
export function readDirectory(directory: string): Map<string, string> {
  const exists = (path: string): boolean => existsSync(join(directory, path));
  const files = FOLDERS.filter(exists).flatMap((folder) =>
    readdirSync(join(directory, folder))
      .filter((name) => name.endsWith('.json'))
      .map((name) => `${folder}/${name}`),
  );
  return new Map(
    [CATALOG_FILE, REGISTER_FILE, ...files]
      .filter(exists)
      .map((file) => [file, readFileSync(join(directory, file), 'utf8')]),
  );
}
