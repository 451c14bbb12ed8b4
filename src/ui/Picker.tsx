import { type ReactNode, useState } from 'react';
import { matches, SearchField } from './controls.tsx';
import { Icon } from './Icon.tsx';
import { Popover } from './Popover.tsx';

export interface Choice {
  id: string;
  name: string;
  /** Shown in place of the name. */
  label?: ReactNode;
}

interface Search<Item> {
  searchLabel: string;
  /** Replaces the search by name. */
  find?: (query: string) => readonly Item[];
  /** What to say under the list, for what is being sought. */
  foot?: (query: string) => ReactNode;
}

interface PickerProps extends Search<Choice> {
  /** Names the button, when what it shows does not say what it is for. */
  label?: string;
  choices: readonly Choice[];
  onPick: (id: string) => void;
  children: ReactNode;
}

/** A button that opens a list to pick from, with a search when the list is long. */
export function Picker({ label, choices, onPick, children, ...search }: PickerProps): ReactNode {
  return (
    <Popover
      isMenu
      label={label}
      triggerClass="button"
      trigger={
        <>
          {children} <Icon name="chevron" />
        </>
      }
    >
      <SearchableList items={choices} {...search}>
        {(choice) => (
          <button key={choice.id} type="button" className="button quiet" onClick={() => onPick(choice.id)}>
            {choice.label ?? choice.name}
          </button>
        )}
      </SearchableList>
    </Popover>
  );
}

interface SearchableListProps<Item> extends Search<Item> {
  items: readonly Item[];
  children: (item: Item) => ReactNode;
}

const SEARCHABLE_FROM = 15;
const MOST_SHOWN = 100;

/** A list of named things that gains a search field when it is long, and stays short when it is huge. */
export function SearchableList<Item extends { name: string }>(props: SearchableListProps<Item>): ReactNode {
  const [query, setQuery] = useState('');
  const isSearchable = props.items.length >= SEARCHABLE_FROM;
  const find = props.find ?? ((words: string) => props.items.filter(({ name }) => matches(name, words)));
  const found = isSearchable && query.trim() ? find(query) : props.items;
  return (
    <>
      {isSearchable && <SearchField label={props.searchLabel} value={query} onChange={setQuery} />}
      <div className="searchable-list">{found.slice(0, MOST_SHOWN).map(props.children)}</div>
      {found.length === 0 && <p className="note">No match.</p>}
      {props.foot?.(query)}
      {found.length > MOST_SHOWN && <p className="note">Search to reach the other {found.length - MOST_SHOWN}.</p>}
    </>
  );
}
