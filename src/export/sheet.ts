/** Where a table or chart came from. Exports carry it so that a figure never travels without its basis. */
export interface Provenance {
  release: string;
  denominator: string;
  source: string;
  link: string;
}

export interface SheetColumn {
  label: string;
  /** Marks a column of figures, and how Markdown and LaTeX round it. CSV and JSON never round. */
  decimals?: number;
}

export type SheetCell = string | number | undefined;

/** Any table, as it is shown, ready for any export format. */
export interface Sheet {
  title: string;
  columns: SheetColumn[];
  rows: SheetCell[][];
}
