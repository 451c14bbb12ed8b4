import type { ReactNode } from 'react';
import { Callout } from '../../ui/surfaces.tsx';
import { ignored } from '../../view/link.ts';
import { useViewStore } from '../../view/store.ts';
import { useExplorer } from '../context/explorer.tsx';
import { sortedId } from '../figure/linked-table.ts';
import { ViewButton } from './links.tsx';

/** Stands in for the results of a search that found none. */
export function NoMatch({ noun }: { noun: string }): ReactNode {
  const { search } = useExplorer().view;

  return (
    <div role="status">
      <Callout action={<ViewButton change={{ search: '' }}>Clear the search</ViewButton>}>
        No {noun} matches “{search}”.
      </Callout>
    </div>
  );
}

/** Only a page knows its columns, so it checks the link's `sort` itself. */
export function UnknownSort({ columns }: { columns: readonly { id: string }[] }): ReactNode {
  const { sort } = useExplorer().view;
  const isFromLink = useViewStore((state) => state.isFromLink);
  if (!sort || !isFromLink || sortedId(columns, sort)) return null;
  return <Callout isCaution>{ignored('sort', `this view has no column “${sort.column}”`)}</Callout>;
}
