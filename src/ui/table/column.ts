import type { CSSProperties, ReactNode } from 'react';

export interface TableColumn<Row> {
  id: string;
  label: string;
  /** Shown in place of the label. */
  header?: ReactNode;
  /** What is sorted and exported. A column without it holds controls. */
  value?: (row: Row) => string | number | undefined;
  /** Shown in place of the value. */
  cell?: (row: Row) => ReactNode;
  /** Marks a column of figures, which are right-aligned and sort highest first. */
  decimals?: number;
  /** For figures such as ranks, where the lowest is the best. */
  lowestFirst?: boolean;
  isRowHeader?: boolean;
  /** In pixels. Used by tables with a fixed layout. */
  width?: number;
  className?: string;
  style?: (row: Row) => CSSProperties | undefined;
}

export interface TableSort {
  column: string;
  descending: boolean;
}

/** A background from the heat scale. Strength runs from −1, through 0 for none, to 1. */
export function heat(strength: number | undefined): CSSProperties | undefined {
  if (!strength) return undefined;
  const share = Math.round(Math.min(1, Math.abs(strength)) * 100);
  return {
    backgroundColor: `color-mix(in srgb, var(${strength > 0 ? '--heat' : '--heat-opposite'}) ${share}%, transparent)`,
  };
}
