import { type ChangeEvent, type HTMLAttributes, type ReactNode, useId, useState } from 'react';
import './styles/fields.css';

interface FieldProps {
  label: string;
  /** Shown in place of the label. Where it is empty, a table's headings must say what the field is. */
  caption?: string;
  unit?: string;
  placeholder?: string;
  disabled?: boolean;
}

interface TextFieldProps extends FieldProps, Pick<HTMLAttributes<HTMLElement>, 'inputMode' | 'onBlur' | 'onKeyDown'> {
  value: string;
  /** Makes it a box of several lines. */
  rows?: number;
  suggestions?: readonly string[];
  fault?: string | false;
  onChange: (value: string) => void;
}

/** Its spelling is not checked, since some browsers send the text away for that. */
export function TextField(props: TextFieldProps): ReactNode {
  const { label, caption = label, unit, rows, suggestions, fault, onChange, ...rest } = props;
  const id = useId();
  const control = {
    ...{ ...rest, id, spellCheck: false, autoComplete: 'off' },
    'aria-label': caption === label ? undefined : label,
    'aria-invalid': Boolean(fault),
    'aria-describedby': fault ? `${id}-fault` : undefined,
    onChange: ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>) => onChange(target.value),
  };
  return (
    <div className="field text-field">
      {caption && <label htmlFor={id}>{caption}</label>}
      <div>
        {rows ? (
          <textarea {...control} rows={rows} />
        ) : (
          <input {...control} type="text" list={suggestions && `${id}-list`} />
        )}
        {unit && <span className="soft">{unit}</span>}
      </div>
      {suggestions && (
        <datalist id={`${id}-list`}>
          {suggestions.map((one) => (
            <option key={one} value={one} />
          ))}
        </datalist>
      )}
      {fault && (
        <span id={`${id}-fault`} role="alert" className="note warning">
          {fault}
        </span>
      )}
    </div>
  );
}

interface NumberFieldProps extends FieldProps {
  value: number | undefined;
  range: readonly [least: number, most: number];
  isWhole?: boolean;
  /** What happens in place of a refused number, where that leaves no value. */
  otherwise?: string;
  /** Undefined for a blank, and for text that is refused. */
  onChange: (value: number | undefined) => void;
}

/** A number as people write it, such as 40,000 or $0.15. */
export function NumberField(props: NumberFieldProps): ReactNode {
  const { value, range, isWhole, otherwise = 'it is not used', onChange, ...field } = props;
  const [typed, setTyped] = useState('');
  const [isTyping, setTyping] = useState(false);
  function read(text: string): number | undefined {
    const number = numberIn(text) ?? Number.NaN;
    return number >= range[0] && number <= range[1] && (!isWhole || number % 1 === 0) ? number : undefined;
  }
  const isRefused = typed.trim() !== '' && read(typed) === undefined;
  // "40," is on its way to being a number.
  const isHalfTyped = isTyping && /^\$?(\d[\d,]*,\d{0,2}|0?\.?)$/.test(typed.trim());
  const [least, most, used] = [...range, value].map((one) =>
    one?.toLocaleString('en-US', { maximumFractionDigits: 12 }),
  );
  const wanted = isWhole || numberIn(typed) !== undefined ? `from ${least} to ${most}` : 'such as 1,200.5';
  const fault = `Not a ${isWhole ? 'whole ' : ''}number ${wanted}, so ${used ? `${used} is used` : otherwise}`;
  return (
    <TextField
      {...field}
      inputMode="decimal"
      value={isTyping || isRefused || read(typed) === value ? typed : (used ?? '')}
      fault={isRefused && !isHalfTyped && fault}
      onBlur={() => setTyping(false)}
      onChange={(text) => {
        setTyped(text);
        setTyping(true);
        onChange(read(text));
      }}
    />
  );
}

/** A comma only ever parts thousands, so that a decimal comma is refused and never misread. */
function numberIn(text: string): number | undefined {
  const digits = /^\$?\s*((?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d*)?|\.\d+)$/.exec(text.trim())?.[1];
  return digits === undefined ? undefined : Number(digits.replaceAll(',', ''));
}
