import { type ReactNode, useState } from 'react';
import { SearchField } from './SearchField.tsx';
import { matching } from './search.ts';

interface SearchableListProps<Item> {
  items: readonly Item[];
  searchLabel: string;
  /** Replaces the search by name. */
  find?: (query: string) => readonly Item[];
  children: (item: Item) => ReactNode;
}

const SEARCHABLE_FROM = 15;
const MOST_SHOWN = 100;

/** A list of named things that gains a search field when it is long, and stays short when it is huge. */
export function SearchableList<Item extends { name: string }>(props: SearchableListProps<Item>): ReactNode {
  const [query, setQuery] = useState('');
  const isSearchable = props.items.length >= SEARCHABLE_FROM;
  const find = props.find ?? ((words: string) => matching(props.items, words, ({ name }) => name));
  const found = isSearchable && query.trim() ? find(query) : props.items;
  return (
    <>
      {isSearchable && <SearchField label={props.searchLabel} value={query} onChange={setQuery} />}
      <div className="searchable-list">{found.slice(0, MOST_SHOWN).map(props.children)}</div>
      {found.length === 0 && <p className="note">No match.</p>}
      {found.length > MOST_SHOWN && <p className="note">Search to reach the other {found.length - MOST_SHOWN}.</p>}
    </>
  );
}
