import { createContext } from 'react';

/** What an exported image asks of the chart that it holds. */
export interface ImageLayout {
  size: 'slide' | 'column';
  /** A long plot may continue in this many parts, side by side. */
  folds: number;
  /** A plot leaves out the rows past this many. With 0, it keeps only those that must stay. */
  mostRows: number;
  /** Rows to leave out last, such as the user's own. */
  favouredIds: ReadonlySet<string>;
}

/** Undefined on the page. */
export const InImage = createContext<ImageLayout | undefined>(undefined);
