import { groups } from 'd3-array';
import { type ReactNode, useId } from 'react';

interface OptionProps {
  checked: boolean;
  /** Some, but not all, of what it stands for is ticked. */
  isPartial?: boolean;
  count?: number;
  onChange: () => void;
  children: ReactNode;
}

export function Option({ checked, isPartial = false, count, onChange, children }: OptionProps): ReactNode {
  return (
    <label className={count === 0 && !checked ? 'option soft' : 'option'}>
      <input
        type="checkbox"
        checked={checked}
        onChange={onChange}
        ref={(input) => {
          if (input) input.indeterminate = isPartial;
        }}
      />
      <span>{children}</span> {count !== undefined && <span className="note">{count}</span>}
    </label>
  );
}

interface SegmentedProps<Value extends string> {
  label: string;
  /** Each value's name, in the order to show them. */
  options: Record<Value, string>;
  value: Value;
  onChange: (value: Value) => void;
}

export function Segmented<Value extends string>({ label, options, value, onChange }: SegmentedProps<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className="segmented screen-only" aria-label={label}>
      {(Object.keys(options) as Value[]).map((option) => (
        <label key={option}>
          <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
          {options[option]}
        </label>
      ))}
    </fieldset>
  );
}

interface SelectOption<Value extends string> {
  id: Value;
  name: string;
  /** The heading that it stands under. */
  group?: string;
}

interface SelectProps<Value extends string> extends Omit<SegmentedProps<Value>, 'options'> {
  /** A list, or each value's name. */
  options: readonly SelectOption<Value>[] | Record<Value, string>;
  labelPlace?: 'above' | 'beside' | 'hidden';
}

export function Select<Value extends string>(props: SelectProps<Value>): ReactNode {
  const { label, options, value, onChange, labelPlace = 'above' } = props;
  const list: SelectOption<string>[] = Array.isArray(options)
    ? options
    : Object.entries<string>(options as Record<Value, string>).map(([id, name]) => ({ id, name }));
  const select = (
    <select
      aria-label={labelPlace === 'hidden' ? label : undefined}
      value={value}
      onChange={({ target }) => onChange(target.value as Value)}
    >
      {groups(list, ({ group }) => group).flatMap(([group, members]) => {
        const items = members.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ));
        return group ? (
          <optgroup key={`#${group}`} label={group}>
            {items}
          </optgroup>
        ) : (
          items
        );
      })}
    </select>
  );
  if (labelPlace === 'hidden') return select;
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the select is inside it
    <label className={labelPlace === 'above' ? 'field' : 'cluster'}>
      <span>{label}</span>
      {select}
    </label>
  );
}

interface SearchFieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function SearchField({ label, value, onChange }: SearchFieldProps): ReactNode {
  return (
    <input
      type="search"
      className="screen-only"
      aria-label={label}
      placeholder={label}
      value={value}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}

/** Whether the text holds every word of the query, in any order, letter case and punctuation: "gpt4o" finds "GPT-4o". */
export function matches(text: string, query: string): boolean {
  const bare = (words: string): string => words.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');
  const [lowered, run] = [text.toLowerCase(), bare(text)];
  return query.split(/\s+/).every((word) => (bare(word) ? run.includes(bare(word)) : lowered.includes(word)));
}
