export interface Fault {
  /** Relative to the data directory. */
  file: string;
  /** Keys and indices joined by dots; empty for the file as a whole. */
  path: string;
  message: string;
}

/** Records a fault in the file being checked. */
export type Report = (path: string, message: string) => void;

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
