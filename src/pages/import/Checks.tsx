import type { ReactNode } from 'react';
import { withEntry } from '../../domain/collections.ts';
import type { BlankRule, Choices } from '../../import/combine/choices.ts';
import type { ModelPlan } from '../../import/combine/models.ts';
import type { Plan } from '../../import/combine/plan.ts';
import { quoted } from '../../import/input-error.ts';
import type { Margin } from '../../import/mapping/mapping.ts';
import type { Alternative } from '../../import/tools/like-with-like.ts';
import { Segmented } from '../../ui/controls.tsx';
import { useDraft } from './picked-files.ts';
import { BLANK_ANSWERS } from './Questions.tsx';
import { changeMapping } from './roles.ts';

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
  margin: string | undefined;
  onChoose: (choices: Choices) => void;
}

/** The choices that were made for the user and that bear on the result, each beside its other answer. */
export function Checks({ plan, choices, ifFloorMissing, margin, onChoose }: ChecksProps): ReactNode {
  const { mapping } = useDraft();
  const jury = plan.warnings.filter(({ kind }) => kind === 'jury-floor');
  const [measure] = plan.alternatives;
  const rows = [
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
    plan.hasBlanks && !plan.questions.some(({ kind }) => kind === 'blanks') && (
      <li key="blanks">
        <p>Some cases have no score for some models.</p>
        <select
          aria-label="Cases with no score"
          value={choices.blanks ?? 'own'}
          onChange={({ target }) => onChoose({ ...choices, blanks: target.value as BlankRule })}
        >
          {Object.entries(BLANK_ANSWERS).map(([value, name]) => (
            <option key={value} value={value}>
              {name}
            </option>
          ))}
        </select>
      </li>
    ),
    measure && <MeasureRow key="measure" alternative={measure} {...{ choices, onChoose }} />,
    margin && (
      <li key="margin">
        <p>{margin}</p>
        <select
          aria-label="Meaning of ±"
          value={mapping.margin ?? 'ignore'}
          onChange={({ target }) => changeMapping({ margin: target.value as Margin })}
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
    <ul className="ruled-list import-checks" aria-label="Choices to check">
      {rows}
    </ul>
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
