import type { ReactNode } from 'react';
import { Callout } from '../ui/Callout.tsx';
import { ignored } from '../view/link.ts';
import { useExplorer } from './explorer.ts';

/** Only a page knows its columns, so it checks the link's `sort` itself. */
export function UnknownSort({ columns }: { columns: readonly { id: string }[] }): ReactNode {
  const { sort } = useExplorer().view;
  if (!sort || columns.some(({ id }) => id === sort.column)) return null;
  return <Callout isCaution>{ignored('sort', `this view has no column “${sort.column}”`)}</Callout>;
}
