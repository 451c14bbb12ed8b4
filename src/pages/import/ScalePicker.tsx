import { type FormEvent, type ReactNode, useState } from 'react';
import { PERCENT, PROPORTION, parseScale, RATING, scaleText, type WrittenScale } from '../../import/scale.ts';
import { Select } from '../../ui/controls.tsx';

const USUAL = [PROPORTION, PERCENT, RATING, 'unbounded' as const].map(scaleText);
const NAMES: Record<string, string> = { '': 'Choose scale…', unbounded: 'No limits', other: 'Other…' };

interface ScalePickerProps {
  label: string;
  /** Undefined until the user has chosen. */
  value?: WrittenScale;
  onChange: (scale: WrittenScale) => void;
}

export function ScalePicker({ label, value, onChange }: ScalePickerProps): ReactNode {
  const [isOther, setOther] = useState(false);
  const current = value ? scaleText(value) : '';
  const options = Array.from(new Set([...USUAL, current, 'other']), (id) => ({ id, name: NAMES[id] ?? id }));

  function pick(text: string): void {
    const scale = parseScale(text);
    setOther(text === 'other');
    if (scale) onChange(scale);
  }
  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    pick(String(new FormData(event.currentTarget).get('range')).trim());
  }
  function check(field: HTMLInputElement): void {
    field.setCustomValidity(
      parseScale(field.value.trim()) ? '' : 'Give the lowest and the highest possible score, such as “0 to 10”.',
    );
  }

  return (
    <form className="cluster tightest scale-picker" onSubmit={submit}>
      <Select {...{ label, options }} labelPlace="hidden" value={isOther ? 'other' : current} onChange={pick} />
      {isOther && (
        <>
          <input
            type="text"
            name="range"
            size={7}
            required
            aria-label={`${label}, from lowest to highest`}
            placeholder="0 to 10"
            onInput={(event) => check(event.currentTarget)}
          />
          <button type="submit" className="button">
            Set
          </button>
        </>
      )}
    </form>
  );
}
