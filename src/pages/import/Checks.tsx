import { type ReactNode, useState } from 'react';
import { withEntry } from '../../domain/collections.ts';
import { type Choices, withColumnChoice } from '../../import/combine/choices.ts';
import type { Guess } from '../../import/combine/guesses.ts';
import type { ModelPlan } from '../../import/combine/models.ts';
import type { Plan } from '../../import/combine/plan.ts';
import { quoted } from '../../import/input-error.ts';
import type { Margin } from '../../import/observations.ts';
import type { Alternative } from '../../import/tools/like-with-like.ts';
import { counted } from '../../text/format.ts';
import { Segmented } from '../../ui/controls.tsx';
import { Disclosure } from '../../ui/surfaces.tsx';

const MARGIN_NAMES: Record<Margin, string> = {
  ignore: 'Ignore it',
  se: 'A standard error',
  ci: 'A 95% interval',
  sd: 'A standard deviation',
};

const MOST_SHOWN = 4;

interface ChecksProps {
  plan: Plan;
  choices: Choices;
  /** Where the results would land with suspect jury scores left out. */
  ifFloorMissing: string | undefined;
  /** Set where a file has a bare ±. */
  margin: { text: string; chosen: Margin | undefined } | undefined;
  onChoose: (choices: Choices) => void;
  onMargin: (margin: Margin) => void;
}

/** The choices that were made for the user and that bear on the result, each beside its other answer. */
export function Checks({ plan, choices, ifFloorMissing, margin, onChoose, onMargin }: ChecksProps): ReactNode {
  // A guess that the user has overruled is no longer one, but stays in its place so that they can go back.
  const [touched, setTouched] = useState<readonly Guess[]>([]);
  const positions = new Map(plan.columns.map(({ input }, position) => [input.key, position]));
  const positionOf = ({ column }: Guess): number => positions.get(column.input.key) ?? -1;
  const guesses = [...new Map([...touched, ...plan.guesses].map((guess) => [idOf(guess), guess])).values()]
    .filter((guess) => positionOf(guess) >= 0)
    .sort((a, b) => positionOf(a) - positionOf(b) || a.kind.localeCompare(b.kind));

  function guessRow(guess: Guess): ReactNode {
    const { column, text, answers, effect, otherwise } = guess;
    const { key } = column.input;
    const choice = choices.columns?.get(key);
    const isOverruled = JSON.stringify({ ...choice, ...otherwise }) === JSON.stringify(choice);
    const undone = Object.fromEntries(Object.keys(otherwise).map((field) => [field, undefined]));
    return (
      <li key={idOf(guess)}>
        <p>
          {text} {plan.guesses.includes(guess) && <span className="soft">With the other answer, {effect}.</span>}
        </p>
        <Segmented
          label={text}
          options={{ taken: answers[0], other: answers[1] }}
          value={isOverruled ? 'other' : 'taken'}
          onChange={(answer) => {
            setTouched([...touched, guess]);
            onChoose(withColumnChoice(choices, key, answer === 'other' ? otherwise : undone));
          }}
        />
      </li>
    );
  }

  const jury = plan.warnings.filter(({ kind }) => kind === 'jury-floor');
  const [measure] = plan.alternatives;
  const rows = [
    ...guesses.slice(0, MOST_SHOWN).map(guessRow),
    ...plan.models
      .filter(({ namesake, row }) => namesake && row !== undefined)
      .slice(0, MOST_SHOWN)
      .map((model) => <NamesakeRow key={model.key} {...{ model, choices, onChoose }} />),
    jury.length > 0 && (
      <li key="jury">
        <p>
          {jury.map(({ text }) => text).join(' ')} {ifFloorMissing && <strong>Without them, {ifFloorMissing}.</strong>}
        </p>
        <Segmented
          label="Scores that no judge gave"
          options={{ keep: 'Keep them', missing: 'Treat as missing' }}
          value={choices.juryFloor ?? 'keep'}
          onChange={(juryFloor) => onChoose({ ...choices, juryFloor })}
        />
      </li>
    ),
    measure && <MeasureRow key="measure" alternative={measure} {...{ choices, onChoose }} />,
    margin && (
      <li key="margin">
        <p>{margin.text}</p>
        <select
          aria-label="Meaning of ±"
          value={margin.chosen ?? 'ignore'}
          onChange={({ target }) => onMargin(target.value as Margin)}
        >
          {Object.entries(MARGIN_NAMES).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      </li>
    ),
  ].filter(Boolean);
  if (rows.length === 0) return null;
  return (
    <div>
      <ul className="ruled-list import-checks" aria-label="Choices to check">
        {rows}
      </ul>
      {guesses.length > MOST_SHOWN && (
        <Disclosure summary={`${counted(guesses.length - MOST_SHOWN, 'more choice')} to check`}>
          <ul className="ruled-list import-checks">{guesses.slice(MOST_SHOWN).map(guessRow)}</ul>
        </Disclosure>
      )}
    </div>
  );
}

function NamesakeRow({
  model,
  choices,
  onChoose,
}: Pick<ChecksProps, 'choices' | 'onChoose'> & { model: ModelPlan }): ReactNode {
  const { key, written, namesake, original } = model;
  const question = `Is ${quoted(written)} the published ${namesake?.name}?`;
  return (
    <li>
      <p>
        {question} <span className="soft">If so, it takes that model’s facts, such as its price.</span>
      </p>
      <Segmented
        label={question}
        options={{ other: 'Another version', same: 'The same' }}
        value={original?.id === namesake?.id ? 'same' : 'other'}
        onChange={(answer) =>
          onChoose({
            ...choices,
            modelNames: withEntry(choices.modelNames ?? new Map(), key, answer === 'same' ? namesake?.name : undefined),
          })
        }
      />
    </li>
  );
}

interface MeasureRowProps extends Pick<ChecksProps, 'choices' | 'onChoose'> {
  alternative: Alternative;
}

export function MeasureRow({
  alternative: { key, subject, options, chosen },
  choices,
  onChoose,
}: MeasureRowProps): ReactNode {
  return (
    <li>
      <p>
        {subject}: <span className="soft">the runs report more than one figure to rank by.</span>
      </p>
      <select
        aria-label={`${subject}: rank by`}
        value={chosen}
        onChange={({ target }) => onChoose({ ...choices, measures: new Map(choices.measures).set(key, target.value) })}
      >
        {options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </li>
  );
}

function idOf({ kind, column }: Guess): string {
  return `${kind} ${column.input.key}`;
}
