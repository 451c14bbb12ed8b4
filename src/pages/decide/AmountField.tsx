import { type ReactNode, useId, useState } from 'react';

interface AmountFieldProps {
  label: string;
  value: number | undefined;
  /** What a blank stands for. */
  placeholder: string;
  /** What happens in place of a refused amount. */
  otherwise?: string;
  least?: number;
  most: number;
  onChange: (value: number | undefined) => void;
}

/** A number as people write it, such as 40,000 or $0.15. Text that is no such number counts as a blank, and says so. */
export function AmountField(props: AmountFieldProps): ReactNode {
  const { label, value, placeholder, otherwise = 'not used', least = 0, most, onChange } = props;
  const alertId = useId();
  const read = (text: string): number | undefined => {
    const amount = amountIn(text);
    return amount !== undefined && amount >= least && amount <= most ? amount : undefined;
  };
  // What was typed stays as typed for as long as it means the value.
  const [typed, setTyped] = useState<string>();
  const text =
    typed !== undefined && read(typed) === value
      ? typed
      : (value?.toLocaleString('en-US', { maximumFractionDigits: 12 }) ?? '');
  const [isEditing, setEditing] = useState(false);
  // "40," is on its way to being a number.
  const isHalfTyped = isEditing && /^\$?(\d[\d,]*,\d{0,2}|\.)?$/.test(text.trim());
  const isInvalid = text.trim() !== '' && value === undefined && !isHalfTyped;
  return (
    <span className="amount">
      <input
        type="text"
        inputMode="decimal"
        autoComplete="off"
        aria-label={label}
        placeholder={placeholder}
        value={text}
        aria-invalid={isInvalid}
        aria-describedby={isInvalid ? alertId : undefined}
        onFocus={() => setEditing(true)}
        onBlur={() => setEditing(false)}
        onChange={({ target }) => {
          setTyped(target.value);
          onChange(read(target.value));
        }}
      />
      {isInvalid && (
        <span id={alertId} role="alert">
          {amountIn(text) === undefined ? 'Not a number such as 1,200.5' : 'Out of range'}, so {otherwise}
        </span>
      )}
    </span>
  );
}

/** A comma only ever parts thousands, so that a decimal comma is refused and never misread. */
function amountIn(text: string): number | undefined {
  const amount = /^\$?\s*((?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d*)?|\.\d+)$/.exec(text.trim())?.[1];
  return amount === undefined ? undefined : Number(amount.replaceAll(',', ''));
}
