import { type ReactNode, useState } from 'react';

interface NumberFieldProps {
  label: string;
  unit?: string;
  value: number;
  range: [least: number, most: number];
  isWhole?: boolean;
  disabled?: boolean;
  onChange: (value: number) => void;
}

export function NumberField({ label, unit, value, range, isWhole, disabled, onChange }: NumberFieldProps): ReactNode {
  // What is half typed stays in the field, while its owner keeps the last figure that made sense.
  const [typed, setTyped] = useState<string>();
  const [least, most] = range;
  const isValid = (number: number): boolean => number >= least && number <= most && (!isWhole || number % 1 === 0);
  const isInvalid = typed !== undefined && !isValid(Number(typed));
  return (
    <label className="field number-field">
      <span>{label}</span>
      <span>
        <input
          type="number"
          step={isWhole ? 1 : 'any'}
          value={typed ?? value}
          disabled={disabled}
          aria-invalid={isInvalid}
          onBlur={() => setTyped(undefined)}
          onChange={({ target }) => {
            setTyped(target.value);
            if (isValid(Number(target.value))) onChange(Number(target.value));
          }}
        />{' '}
        <span className="soft">{isInvalid ? `${isWhole ? 'a whole number ' : ''}from ${least} to ${most}` : unit}</span>
      </span>
    </label>
  );
}

interface TextFieldProps {
  label: string;
  value: string;
  /** Makes it a box of several lines. */
  rows?: number;
  isInvalid?: boolean;
  onChange: (value: string) => void;
}

/** Its spelling is not checked, since some browsers send the text away for that. */
export function TextField({ label, value, rows, isInvalid, onChange }: TextFieldProps): ReactNode {
  const shared = { value, spellCheck: false, 'aria-invalid': isInvalid };
  const change = ({ target }: { target: { value: string } }): void => onChange(target.value);
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either control is inside it.
    <label className="field">
      <span>{label}</span>
      {rows ? (
        <textarea {...shared} rows={rows} onChange={change} />
      ) : (
        <input {...shared} type="text" onChange={change} />
      )}
    </label>
  );
}
