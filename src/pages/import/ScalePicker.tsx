import { type FormEvent, type ReactNode, useState } from 'react';
import { PERCENT, PROPORTION, parseScale, RATING, scaleText, type WrittenScale } from '../../import/scale.ts';

const USUAL = [PROPORTION, PERCENT, RATING, 'unbounded' as const].map(scaleText);
const OTHER = 'other';

interface ScalePickerProps {
  label: string;
  /** Undefined until the user has chosen. */
  value?: WrittenScale;
  onChange: (scale: WrittenScale) => void;
}

export function ScalePicker({ label, value, onChange }: ScalePickerProps): ReactNode {
  const [isOther, setOther] = useState(false);
  const current = value ? scaleText(value) : '';

  function pick(text: string): void {
    const scale = parseScale(text);
    setOther(!scale);
    if (scale) onChange(scale);
  }
  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const field = event.currentTarget.elements.namedItem('range') as HTMLInputElement;
    if (parseScale(field.value.trim())) pick(field.value.trim());
    else {
      field.setCustomValidity('Give the lowest and the highest possible score, such as “0 to 10”.');
      field.reportValidity();
    }
  }

  return (
    <form className="scale-picker" onSubmit={submit}>
      <select aria-label={label} value={isOther ? OTHER : current} onChange={(event) => pick(event.target.value)}>
        {!value && (
          <option value="" disabled>
            Choose scale…
          </option>
        )}
        {[...new Set([...USUAL, current])].filter(Boolean).map((text) => (
          <option key={text} value={text}>
            {text === 'unbounded' ? 'Unbounded' : text}
          </option>
        ))}
        <option value={OTHER}>Other…</option>
      </select>
      {isOther && (
        <>
          <input
            type="text"
            name="range"
            size={7}
            aria-label={`${label}, from lowest to highest`}
            placeholder="0 to 10"
            onInput={(event) => event.currentTarget.setCustomValidity('')}
          />
          <button type="submit" className="button">
            Set
          </button>
        </>
      )}
    </form>
  );
}
