import { groups } from 'd3-array';
import type { ReactNode } from 'react';
import type { BlankRule, ColumnChoice, DuplicateRule } from '../../import/combine/choices.ts';
import { clashText, dateText } from '../../import/combine/clashes.ts';
import { titleOf } from '../../import/combine/input-columns.ts';
import type { Plan } from '../../import/combine/plan.ts';
import { soundsLikeHarm } from '../../import/directions.ts';
import { counted } from '../../text/format.ts';
import { Callout } from '../../ui/surfaces.tsx';
import { choose, chooseForColumn, useDraft } from './picked-files.ts';
import { ScalePicker } from './ScalePicker.tsx';

export const BLANK_ANSWERS: Record<BlankRule, string> = {
  failures: 'Count them as failures',
  omit: 'Leave them out for every model',
  own: 'Score each model on its own cases',
};

const DUPLICATE_ANSWERS: Record<DuplicateRule, string> = {
  first: 'Always the first listed',
  last: 'Always the last listed',
  newest: 'Always the newest',
  mean: 'Take the mean',
  both: 'Rank both, as two models',
};

const MOST_ASKED = 3;
const MOST_RUNS = 6;

/** What must be answered before anything is imported. */
export function PlanQuestions({ plan }: { plan: Plan }): ReactNode {
  const { choices } = useDraft();
  const scales = plan.questions.filter(({ kind }) => kind === 'scale');
  return (
    <>
      {scales.slice(0, MOST_ASKED).map(({ text, subject: column = '' }) => {
        return (
          <Callout key={column + text} isCaution>
            <p>{text}</p>
            <div className="cluster">
              <ScalePicker label="Scale of these scores" onChange={(scale) => chooseForColumn(column, { scale })} />
              {plan.columns.some(({ input, target }) => input.key === column && target) && (
                <button type="button" className="button" onClick={() => chooseForColumn(column, { use: 'own' })}>
                  Keep as your own benchmark
                </button>
              )}
              <button type="button" className="button" onClick={() => chooseForColumn(column, { use: 'skip' })}>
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
          <ScalePicker label="Scale of all such columns" onChange={(scale) => choose({ scale })} />
        </Callout>
      )}
      {(plan.clashes.length > 0 || choices.duplicates === 'both') && <ClashQuestion plan={plan} />}
      <DirectionQuestions plan={plan} />
      {plan.questions
        .filter(({ kind }) => kind === 'blanks')
        .map(({ text }) => (
          <Callout key={text} isCaution>
            <p>{text}</p>
            <div className="cluster">
              {Object.entries(BLANK_ANSWERS).map(([rule, label]) => (
                <button
                  key={rule}
                  type="button"
                  className="button"
                  onClick={() => choose({ blanks: rule as BlankRule })}
                >
                  {label}
                </button>
              ))}
            </div>
          </Callout>
        ))}
    </>
  );
}

/** An answer about a criterion holds on every benchmark that it is rated on. */
function DirectionQuestions({ plan }: { plan: Plan }): ReactNode {
  const asked = plan.questions.flatMap(({ kind, subject, text }) => {
    const column = kind === 'direction' && plan.columns.find(({ input }) => input.key === subject);
    return column ? { input: column.input, text } : [];
  });
  const alike = groups(asked, ({ input }) => (input.isRated && input.metric) || input.key);
  return alike.slice(0, MOST_ASKED).map(([name, all]) => {
    const [{ input, text }] = all as [(typeof asked)[number]];
    const isHarm = input.isRated && (input.isYesNo || soundsLikeHarm(titleOf(input)));
    const answer = (label: string, change: ColumnChoice, isPrimary = false): ReactNode => (
      <button
        type="button"
        className={isPrimary ? 'button primary' : 'button'}
        onClick={() => {
          for (const one of all) chooseForColumn(one.input.key, change);
        }}
      >
        {label}
      </button>
    );
    return (
      <Callout key={name} isCaution>
        <p>
          {text}{' '}
          {isHarm && (
            <span className="soft">
              A safety criterion is shown as a count of cases, and is never averaged with the rest.
            </span>
          )}
        </p>
        <div className="cluster">
          {isHarm &&
            answer(
              'Safety criterion: it counts harm',
              { isSafety: true, lowerIsBetter: true },
              soundsLikeHarm(titleOf(input)),
            )}
          {answer(input.isYesNo ? 'Yes is bad' : 'Lower is better', { lowerIsBetter: true })}
          {answer(input.isYesNo ? 'Yes is good' : 'Higher is better', { lowerIsBetter: false })}
          {answer('Leave out', { use: 'skip' })}
        </div>
      </Callout>
    );
  });
}

/** Names the runs that clash. A few sets of them are settled one by one, and many by a rule. */
function ClashQuestion({ plan: { clashes } }: { plan: Plan }): ReactNode {
  const { keep = [], duplicates } = useDraft().choices;
  const open = clashes.filter(({ isSettled }) => !isSettled);
  const shown = clashes.length <= MOST_ASKED ? clashes : (open.length > 0 ? open : clashes).slice(0, 1);
  const isMany = clashes.length > shown.length || clashes.some(({ runs }) => runs.length > MOST_RUNS);
  const areDated = clashes.every(({ runs }) => runs.every(({ date }) => date));
  const rules: DuplicateRule[] = [
    ...(areDated ? ['newest' as const] : []),
    ...(isMany ? (['first', 'last'] as const) : []),
    'mean',
    ...(duplicates === 'both' || clashes.some(({ isRerun }) => isRerun) ? ['both' as const] : []),
  ];
  return (
    <Callout isCaution={open.length > 0}>
      <p>
        {clashes.length > 0 ? clashText(open.length > 0 ? open : clashes) : 'A benchmark was run twice.'} Which counts?
      </p>
      {shown.map(({ runs, kept }) => (
        <div key={runs.map(({ name }) => name).join()} className="import-runs">
          {[...new Map(runs.slice(0, MOST_RUNS).map((run) => [run.name, run])).values()].map((run) => (
            <button
              key={run.name}
              type="button"
              className="button"
              aria-pressed={run.name === kept}
              onClick={() => choose({ keep: [...keep, run.name], duplicates: isMany ? duplicates : undefined })}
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
            onClick={() => choose({ keep: undefined, duplicates: rule })}
          >
            {DUPLICATE_ANSWERS[rule]}
          </button>
        ))}
      </div>
    </Callout>
  );
}
