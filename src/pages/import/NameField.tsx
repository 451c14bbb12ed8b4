import { type ReactNode, useId } from 'react';

const MOST_SUGGESTED = 200;

interface NameFieldProps {
  label: string;
  value: string | undefined;
  placeholder?: string;
  suggestions: readonly string[];
  onChange: (value: string) => void;
}

/** Reports on Enter or on leaving, since each change plans the whole import again. */
export function NameField({ label, value = '', placeholder, suggestions, onChange }: NameFieldProps): ReactNode {
  const list = useId();
  const report = (typed: string): void => void (typed !== value && onChange(typed));
  return (
    <>
      <input
        type="text"
        aria-label={label}
        {...{ list, placeholder }}
        defaultValue={value}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && report(currentTarget.value)}
        onBlur={({ target }) => report(target.value)}
      />
      <Suggestions id={list} names={suggestions} />
    </>
  );
}

export function Suggestions({ id, names }: { id: string; names: readonly string[] }): ReactNode {
  return (
    <datalist id={id}>
      {[...new Set(names)].slice(0, MOST_SUGGESTED).map((name) => (
        <option key={name} value={name} />
      ))}
    </datalist>
  );
}
