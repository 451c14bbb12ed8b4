/** Where a table or chart came from. Exports carry it so that a figure never travels without what it rests on. */
export interface Provenance {
  release: string;
  denominator: string;
  source: string;
  /** A whole address, or just its fragment, which opens in any copy of the explorer. */
  link: string;
  /** How far the result can be trusted, in a sentence. */
  verdict?: string;
  caveats?: string[];
  /** The names of the user's own models, where they stand among published ones. */
  yours?: string[];
}

export interface SheetColumn {
  label: string;
  /** Marks a column of figures, and how Markdown and LaTeX round it. CSV and JSON never round. */
  decimals?: number;
  /** How the page writes its figures, such as “35%”. Markdown and LaTeX follow it where it gives plain text. */
  format?: (figure: number) => unknown;
}

export type SheetCell = string | number | undefined;

/** What a printed table may add to a figure. */
export interface Annotation {
  isBest?: boolean;
  interval?: { low: number; high: number };
}

/** Any table, as it is shown, ready for any export format. */
export interface Sheet {
  title: string;
  columns: SheetColumn[];
  rows: SheetCell[][];
  annotationAt?: (row: number, column: number) => Annotation | undefined;
  /** Says what the annotations' intervals mean. */
  intervalNote?: string;
}

export function holdsFigures({ decimals }: SheetColumn): boolean {
  return decimals !== undefined;
}

/** The column that names each row. */
export function nameColumnOf({ columns }: Sheet): number {
  return Math.max(
    0,
    columns.findIndex((column) => !holdsFigures(column)),
  );
}

/** Control characters break a table's layout and can command a terminal; direction overrides reorder its cells. */
export function oneLine(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu, ' ');
}

/** What a reader must know before quoting the figures. */
export function remarksOf({ verdict, caveats = [] }: Pick<Provenance, 'verdict' | 'caveats'>): string[] {
  return [verdict ?? '', ...caveats].filter(Boolean).map(oneLine);
}

/** How every JSON file starts. Scripts depend on its fields: within a version, some may be added but none changed. */
export function jsonHead(kind: string, { release, denominator, source, link }: Provenance, title?: string): object {
  return {
    format: `medhelm-explorer/${kind}`,
    version: 1,
    ...(title !== undefined && { title }),
    release,
    denominator,
    source,
    link,
  };
}
