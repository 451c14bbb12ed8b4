import type { ReactNode } from 'react';
import { withEntry } from '../../domain/collections.ts';
import type { ModelPlan } from '../../import/combine/models.ts';
import type { Plan } from '../../import/combine/plan.ts';
import { quoted } from '../../import/input-error.ts';
import type { Margin } from '../../import/mapping/mapping.ts';
import type { Alternative } from '../../import/tools/like-with-like.ts';
import { Segmented, Select } from '../../ui/controls.tsx';
import { changeMapping, choose, useDraft } from './picked-files.ts';
import { BLANK_ANSWERS } from './Questions.tsx';

const MARGIN_NAMES: Record<Margin, string> = {
  ignore: 'Ignore it',
  se: 'A standard error',
  ci: 'A 95% interval',
  sd: 'A standard deviation',
};

const MOST_SHOWN = 4;

interface ChecksProps {
  plan: Plan;
  /** Where the results would land with suspect jury scores left out. */
  ifFloorMissing: string | undefined;
  /** Set where a file has a bare ±. */
  margin: string | undefined;
}

/** The choices that were made for the user and that bear on the result, each beside its other answer. */
export function Checks({ plan, ifFloorMissing, margin }: ChecksProps): ReactNode {
  const { mapping, choices } = useDraft();
  const jury = plan.warnings.filter(({ kind }) => kind === 'jury-floor');
  const [measure] = plan.alternatives;
  const rows = [
    ...plan.models
      .filter(({ namesake, row }) => namesake && row !== undefined)
      .slice(0, MOST_SHOWN)
      .map((model) => <NamesakeRow key={model.key} model={model} />),
    jury.length > 0 && (
      <li key="jury">
        <p>
          {jury.map(({ text }) => text).join(' ')} {ifFloorMissing && <strong>Without them, {ifFloorMissing}.</strong>}
        </p>
        <Segmented
          label="Scores that no judge gave"
          options={{ keep: 'Keep them', missing: 'Treat as missing' }}
          value={choices.juryFloor ?? 'keep'}
          onChange={(juryFloor) => choose({ juryFloor })}
        />
      </li>
    ),
    plan.hasBlanks && !plan.questions.some(({ kind }) => kind === 'blanks') && (
      <li key="blanks">
        <p>Some cases have no score for some models.</p>
        <Select
          label="Cases with no score"
          labelPlace="hidden"
          options={BLANK_ANSWERS}
          value={choices.blanks ?? 'own'}
          onChange={(blanks) => choose({ blanks })}
        />
      </li>
    ),
    measure && <MeasureRow key="measure" alternative={measure} />,
    margin && (
      <li key="margin">
        <p>{margin}</p>
        <Select
          label="Meaning of ±"
          labelPlace="hidden"
          options={MARGIN_NAMES}
          value={mapping.margin ?? 'ignore'}
          onChange={(chosen) => changeMapping({ margin: chosen })}
        />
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

function NamesakeRow({ model: { key, written, namesake, original } }: { model: ModelPlan }): ReactNode {
  const { modelNames = new Map() } = useDraft().choices;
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
          choose({ modelNames: withEntry(modelNames, key, answer === 'same' ? namesake?.name : undefined) })
        }
      />
    </li>
  );
}

export function MeasureRow({
  alternative: { key, subject, options, chosen },
}: {
  alternative: Alternative;
}): ReactNode {
  const { measures } = useDraft().choices;
  return (
    <li>
      <p>
        {subject}: <span className="soft">the runs report more than one figure to rank by.</span>
      </p>
      <Select
        label={`${subject}: rank by`}
        labelPlace="hidden"
        options={options.map(({ value, label }) => ({ id: value, name: label }))}
        value={chosen}
        onChange={(value) => choose({ measures: new Map(measures).set(key, value) })}
      />
    </li>
  );
}
