import type { ReactNode } from 'react';
import { type Choices, type ColumnChoice, type DuplicateRule, withColumnChoice } from '../../import/combine/choices.ts';
import { clashText, dateText } from '../../import/combine/clashes.ts';
import type { Plan } from '../../import/combine/plan.ts';
import type { ReadChoices } from '../../import/observations.ts';
import type { FileQuestion } from '../../import/read.ts';
import { counted } from '../../text/format.ts';
import { Callout } from '../../ui/surfaces.tsx';
import { LAYOUT_NAMES } from './InputList.tsx';
import { ScalePicker } from './ScalePicker.tsx';

const FILE_ANSWERS: Partial<Record<FileQuestion['kind'], [label: string, choices: ReadChoices][]>> = {
  layout: [
    [LAYOUT_NAMES.rows, { layout: 'rows' }],
    [LAYOUT_NAMES.columns, { layout: 'columns' }],
  ],
  decimal: [
    ['Decimals follow a comma', { decimal: 'comma' }],
    ['Decimals follow a point', { decimal: 'point' }],
  ],
};

const DUPLICATE_ANSWERS: Record<DuplicateRule, string> = {
  first: 'Always the first listed',
  last: 'Always the last listed',
  newest: 'Always the newest',
  mean: 'Take the mean',
};

const MOST_ASKED = 3;
const MOST_RUNS = 6;

export function FileQuestions({
  questions,
  onAnswer,
}: {
  questions: FileQuestion[];
  onAnswer: (path: string, choices: ReadChoices) => void;
}): ReactNode {
  return questions.map(({ kind, path, text }) => (
    <Callout key={path} isCaution>
      <p>{text}</p>
      <div className="cluster">
        {FILE_ANSWERS[kind]?.map(([label, choices]) => (
          <button key={label} type="button" className="button" onClick={() => onAnswer(path, choices)}>
            {label}
          </button>
        ))}
      </div>
    </Callout>
  ));
}

interface PlanQuestionsProps {
  plan: Plan;
  choices: Choices;
  onChoose: (choices: Choices) => void;
}

/** What must be answered before anything is imported. */
export function PlanQuestions({ plan, choices, onChoose }: PlanQuestionsProps): ReactNode {
  const scales = plan.questions.filter(({ kind }) => kind === 'scale');
  return (
    <>
      {scales.slice(0, MOST_ASKED).map(({ text, column = '' }) => {
        const choose = (change: ColumnChoice): void => onChoose(withColumnChoice(choices, column, change));
        return (
          <Callout key={column + text} isCaution>
            <p>{text}</p>
            <div className="cluster">
              <ScalePicker label="Scale of these scores" onChange={(scale) => choose({ scale })} />
              {plan.columns.some(({ input, target }) => input.key === column && target) && (
                <button type="button" className="button" onClick={() => choose({ use: 'own' })}>
                  Keep as your own benchmark
                </button>
              )}
              <button type="button" className="button" onClick={() => choose({ use: 'skip' })}>
                Leave out
              </button>
            </div>
          </Callout>
        );
      })}
      {scales.length > MOST_ASKED && (
        <Callout isCaution>
          <p>
            And {counted(scales.length - MOST_ASKED, 'more question')} of scale. One answer can settle every column
            whose scale is not given.
          </p>
          <ScalePicker label="Scale of all such columns" onChange={(scale) => onChoose({ ...choices, scale })} />
        </Callout>
      )}
      {plan.clashes.length > 0 && <ClashQuestion {...{ plan, choices, onChoose }} />}
    </>
  );
}

/** Names the runs that clash. A few sets of them are settled one by one, and many by a rule. */
function ClashQuestion({ plan: { clashes }, choices, onChoose }: PlanQuestionsProps): ReactNode {
  const { keep = [], duplicates } = choices;
  const open = clashes.filter(({ isSettled }) => !isSettled);
  const shown = clashes.length <= MOST_ASKED ? clashes : (open.length > 0 ? open : clashes).slice(0, 1);
  const isMany = clashes.length > shown.length || clashes.some(({ runs }) => runs.length > MOST_RUNS);
  const areDated = clashes.every(({ runs }) => runs.every(({ date }) => date));
  const rules: DuplicateRule[] = [
    ...(areDated ? ['newest' as const] : []),
    ...(isMany ? (['first', 'last'] as const) : []),
    'mean',
  ];
  return (
    <Callout isCaution={open.length > 0}>
      <p>{clashText(open.length > 0 ? open : clashes)} Which counts?</p>
      {shown.map(({ runs, kept }) => (
        <div key={runs.map(({ name }) => name).join()} className="import-runs">
          {[...new Map(runs.slice(0, MOST_RUNS).map((run) => [run.name, run])).values()].map((run) => (
            <button
              key={run.name}
              type="button"
              className="button"
              aria-pressed={run.name === kept}
              onClick={() =>
                onChoose({ ...choices, keep: [...keep, run.name], duplicates: isMany ? duplicates : undefined })
              }
            >
              {[`Keep ${run.name}`, dateText(run, runs), `scored ${Number(run.score.toPrecision(4))}`]
                .filter(Boolean)
                .join(' · ')}
            </button>
          ))}
        </div>
      ))}
      <div className="cluster">
        {rules.map((rule) => (
          <button
            key={rule}
            type="button"
            className="button"
            aria-pressed={rule === duplicates}
            onClick={() => onChoose({ ...choices, keep: undefined, duplicates: rule })}
          >
            {DUPLICATE_ANSWERS[rule]}
          </button>
        ))}
      </div>
    </Callout>
  );
}
