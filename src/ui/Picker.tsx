import type { ReactNode } from 'react';
import { Icon } from './Icon.tsx';
import { Popover } from './Popover.tsx';
import { SearchableList } from './SearchableList.tsx';

export interface Choice {
  id: string;
  name: string;
  /** Shown in place of the name. */
  label?: ReactNode;
}

interface PickerProps {
  /** Names the button, when what it shows does not say what it is for. */
  label?: string;
  searchLabel: string;
  choices: readonly Choice[];
  /** Replaces the search by name. */
  find?: (query: string) => readonly Choice[];
  onPick: (id: string) => void;
  children: ReactNode;
}

/** A button that opens a list to pick from, with a search when the list is long. */
export function Picker({ label, searchLabel, choices, find, onPick, children }: PickerProps): ReactNode {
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
      <SearchableList items={choices} find={find} searchLabel={searchLabel}>
        {(choice) => (
          <button key={choice.id} type="button" className="button quiet" onClick={() => onPick(choice.id)}>
            {choice.label ?? choice.name}
          </button>
        )}
      </SearchableList>
    </Popover>
  );
}
