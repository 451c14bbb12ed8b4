import { type ReactNode, useState } from 'react';
import { SearchField } from './SearchField.tsx';
import { matching } from './search.ts';

interface SearchableListProps<Item> {
  items: readonly Item[];
  searchLabel: string;
  children: (item: Item) => ReactNode;
}

const SEARCHABLE_FROM = 15;
const MOST_SHOWN = 100;

/** A list of named things that gains a search field when it is long, and stays short when it is huge. */
export function SearchableList<Item extends { name: string; keywords?: string }>(
  props: SearchableListProps<Item>,
): ReactNode {
  const [query, setQuery] = useState('');
  const isSearchable = props.items.length >= SEARCHABLE_FROM;
  const found = matching(props.items, isSearchable ? query : '', ({ name, keywords = '' }) => `${name} ${keywords}`);
  return (
    <>
      {isSearchable && <SearchField label={props.searchLabel} value={query} onChange={setQuery} />}
      <div className="searchable-list">{found.slice(0, MOST_SHOWN).map(props.children)}</div>
      {found.length === 0 && <p className="note">No match.</p>}
      {found.length > MOST_SHOWN && <p className="note">Search to reach the other {found.length - MOST_SHOWN}.</p>}
    </>
  );
}
