import type { ReactNode } from 'react';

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
      <span>{children}</span> {count !== undefined && <span className="count">{count}</span>}
    </label>
  );
}
