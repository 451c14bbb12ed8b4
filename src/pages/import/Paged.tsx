import { type ReactNode, useState } from 'react';
import { formatCount } from '../../text/format.ts';
import { matches, SearchField } from '../../ui/controls.tsx';

const PAGE_SIZE = 12;

interface PagedProps<Item> {
  items: readonly Item[];
  noun: string;
  textOf: (item: Item) => string;
  children: (shown: readonly Item[]) => ReactNode;
}

/** Shows a page at a time, so that a preview of thousands costs no more than one of a dozen. */
export function Paged<Item extends object>({ items, noun, textOf, children }: PagedProps<Item>): ReactNode {
  const [query, setQuery] = useState('');
  const [wantedPage, setPage] = useState(0);
  if (items.length <= PAGE_SIZE) return children(items);

  const found = query ? items.filter((item) => matches(textOf(item), query)) : items;
  // A choice keeps the page, unless it empties it.
  const lastPage = Math.max(0, Math.ceil(found.length / PAGE_SIZE) - 1);
  const pageIndex = Math.min(wantedPage, lastPage);
  const shown = found.slice(pageIndex * PAGE_SIZE, (pageIndex + 1) * PAGE_SIZE);
  const range = [pageIndex * PAGE_SIZE + 1, pageIndex * PAGE_SIZE + shown.length].map(formatCount).join(' to ');
  const turn = (way: string, canTurn: boolean, onClick: () => void): ReactNode => (
    <button type="button" className="button" aria-label={`${way} ${noun}`} disabled={!canTurn} onClick={onClick}>
      {way}
    </button>
  );
  return (
    <>
      <div className="toolbar">
        <SearchField
          label={`Search ${noun}`}
          value={query}
          onChange={(text) => {
            setQuery(text);
            setPage(0);
          }}
        />
        <p className="note spacer" role="status">
          {found.length > 0 ? `${range} of ${formatCount(found.length)}` : 'No match.'}
        </p>
        <div className="cluster">
          {turn('Previous', pageIndex > 0, () => setPage(pageIndex - 1))}
          {turn('Next', pageIndex < lastPage, () => setPage(pageIndex + 1))}
        </div>
      </div>
      {children(shown)}
    </>
  );
}
