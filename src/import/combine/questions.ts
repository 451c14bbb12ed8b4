import { groups } from 'd3-array';
import { counted, formatCount, listed, sentences } from '../../text/format.ts';
import type { BlankRule, ColumnChoice } from '../decisions.ts';
import { soundsLikeHarm } from '../directions.ts';
import { quoted } from '../input-error.ts';
import { type Issue, type Option, optionsFor } from '../issues.ts';
import { isSameScale, scaleText } from '../scale.ts';
import type { Alternative } from '../tools/like-with-like.ts';
import type { BenchmarkPlan } from './benchmarks.ts';
import type { ColumnPlan } from './columns.ts';
import { contraryAmong } from './directions.ts';
import { ratedName } from './input-columns.ts';
import type { ModelPlan } from './models.ts';

/** One answer for all these columns, which have one name. */
function columnOption(
  columns: readonly ColumnPlan[],
  label: string,
  flag: Option['flag'],
  choice: ColumnChoice,
): Option {
  return { label, flag, choices: { columns: new Map(columns.map(({ input }) => [input.key, choice])) } };
}

export function scaleQuestions({ columns }: BenchmarkPlan): Issue[] {
  function ask(column: ColumnPlan, text: string): Issue {
    const name = ratedName(column.input);
    const own = columnOption([column], 'Keep as your own benchmark', ['match', `${name}=own`], { use: 'own' });
    const skip = columnOption([column], 'Leave this column out', ['skip', name], { use: 'skip' });
    const options = column.target ? [own, skip] : [skip];
    return {
      kind: 'scale',
      source: column.input.key,
      text: `${text} Correct the file, or say what scale it uses.`,
      options,
    };
  }
  const questions = columns.flatMap((column) => (column.doubt ? ask(column, column.doubt) : []));

  // Scales that someone stated can be converted. An assumed one is too weak to convert by.
  const [first] = columns;
  const other = first.target ? undefined : columns.find(({ scale }) => !isSameScale(scale, first.scale));
  const unsettled = other && [other, first].find(({ by, scale }) => by === 'assumption' || scale === 'unbounded');
  if (!other || !unsettled) return questions;
  const [here, there] = [first, other].map(({ scale, input }) => `${scaleText(scale)} in ${input.origin}`);
  return [...questions, ask(unsettled, `${quoted(first.input.label)} seems to be ${here}, but ${there}.`)];
}

/** A criterion is asked about once, whichever benchmarks it is rated on. */
export function directionQuestions(plans: readonly BenchmarkPlan[]): Issue[] {
  const settled = plans.filter(({ columns }) => !columns.some(({ directionDoubt }) => directionDoubt));
  const contrary = contraryAmong(settled.map(({ benchmark }) => benchmark));
  const doubted = plans.flatMap(({ benchmark, columns }) =>
    columns.filter(
      ({ input, directionBy, directionDoubt }) =>
        directionDoubt || (directionBy === 'default' && !input.tool && contrary.has(benchmark)),
    ),
  );
  return groups(doubted, ({ input }) => ratedName(input)).map(([name, columns]) => {
    const [{ input, isSafety, directionDoubt = 'runs against the other scores' }] = columns as [ColumnPlan];
    const [bad, good] = input.isYesNo ? ['Yes is bad', 'Yes is good'] : ['Lower is better', 'Higher is better'];
    const mayBeHarm = input.isRated && !isSafety && (input.isYesNo || soundsLikeHarm(name));
    const harm = { isSafety: true, lowerIsBetter: true };
    return {
      kind: 'direction',
      text: sentences(
        `${quoted(name)} ${directionDoubt}. How should it count?`,
        mayBeHarm && 'A safety criterion is shown as a count of cases, and is never averaged with the rest.',
      ),
      options: [
        ...(mayBeHarm ? [columnOption(columns, 'Safety criterion: it counts harm', ['safety', name], harm)] : []),
        columnOption(columns, bad, ['lower-is-better', name], { lowerIsBetter: true }),
        columnOption(columns, good, ['higher-is-better', name], { lowerIsBetter: false }),
        columnOption(columns, 'Leave this column out', ['skip', name], { use: 'skip' }),
      ],
    };
  });
}

const BLANK_LABELS: Record<BlankRule, string> = {
  failures: 'Count them as failures',
  omit: 'Leave them out for every model',
  own: 'Score each model on its own cases',
};

const BLANK_FATES: Record<BlankRule, string> = {
  failures: 'They count as failures.',
  omit: 'They are left out for every model.',
  own: 'Each model is ranked on only the cases that it has, so one that skipped hard cases can rank too high.',
};

/** A question where the rule for blank cases could change an order, and otherwise a choice that can be changed. */
export function blankIssues(plans: readonly BenchmarkPlan[], models: readonly string[], rule?: BlankRule): Issue[] {
  const decisive = plans.filter(({ blanks }) => blanks?.changesOrder);
  const chosen = rule ?? (decisive.length > 0 ? undefined : 'own');
  const gaps = (chosen ? plans : decisive).flatMap(({ benchmark, blanks }) =>
    (blanks?.shortfalls ?? []).map(
      ({ row, count }) =>
        `${models[row]} on ${formatCount(count)} of ${counted(blanks?.cases ?? 0, 'case')} of ${benchmark.name}`,
    ),
  );
  if (gaps.length === 0) return [];
  const text = sentences(
    `There is no score for ${listed(gaps, 3)}.`,
    chosen && BLANK_FATES[chosen],
    decisive.length > 0 && 'How those cases count changes the order of the models.',
  );
  const options = optionsFor('blanks', BLANK_LABELS, (blanks) => ({ choices: { blanks } }), chosen);
  return [{ text, label: 'Cases with no score', options }];
}

export function measureChoice({ key, subject, options, chosen }: Alternative): Issue {
  return {
    text: `${subject}: the runs report more than one figure to rank by.`,
    label: `${subject}: rank by`,
    options: options.map(({ value, label }) => ({
      label,
      flag: value ? ['metric', value] : undefined,
      isChosen: value === chosen,
      choices: { measures: new Map([[key, value]]) },
    })),
  };
}

/** A name without its snapshot is taken as another model, unless the user knows better. */
export function namesakeChoice({ key, written, namesake, original, row }: ModelPlan): Issue[] {
  if (!namesake || row === undefined) return [];
  const isSame = original === namesake;
  const label = `Is ${quoted(written)} the published ${namesake.name}?`;
  const named = (answer: string, name: string, isChosen: boolean): Option => ({
    label: answer,
    flag: name ? ['model', `${written}=${name}`] : undefined,
    isChosen,
    choices: { modelNames: new Map([[key, name]]) },
  });
  const options = [named('Another version', '', !isSame), named('The same', namesake.name, isSame)];
  const fate = isSame
    ? `the published ${namesake.name}, with its price and other facts`
    : `a different version from the published ${namesake.name}`;
  return [{ text: `${quoted(written)} is taken to be ${fate}.`, label, options }];
}
