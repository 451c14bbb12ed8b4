import { extent, max, mean, min } from 'd3-array';
import { isFractional } from '../sheets/numbers.ts';
import type { Draft, Surroundings } from './draft.ts';
import {
  isAggregate,
  isBareScore,
  isDescriptive,
  isDifference,
  isMetric,
  isOnlyExpense,
  knownRole,
  wordsOf,
} from './headings.ts';
import { holdsFigures, isWhole, largest, type Profile } from './profile.ts';
import { APPENDIX, halfWidthIn, ownersOf, type Spread, spreadOf } from './spreads.ts';
import { namesBenchmark } from './vocabulary.ts';

/** Chances of a coincidence, below which a mean is left out, and is asked about. */
const [SURE, LIKELY] = [0.005, 0.05];
const SUMMARY = 'a summary of other scores, not a benchmark';
/** Beyond so many, a table's own mean is found by its heading alone. */
const MOST_AVERAGED = 60;

/** Sorts a summary's columns of figures into scores, the spreads that go with them, and the rest. */
export function suggestFigures(draft: Draft, { vocabulary }: Surroundings): void {
  const isPublished = (column: Profile): boolean =>
    !isAggregate(column.heading) &&
    Boolean(draft.table.levels[column.index]?.some((level) => namesBenchmark(level, vocabulary))) &&
    (isMetric(column.heading) || namesBenchmark(column.heading, vocabulary));
  const spreads = new Map(
    draft.open().flatMap((column) => {
      const spread = namedSpread(draft, column);
      return spread ? [[column, spread] as const] : [];
    }),
  );
  // Beside a column for each model, “P” is no precision.
  for (const column of draft.has('benchmark') && !draft.has('model') ? draft.open() : [])
    if (/^p$/i.test(column.heading)) draft.omit(column, 'a P value');
  const isLong = draft.has('model') && draft.has('benchmark');
  const figures = draft
    .open()
    .filter((column) => !spreads.has(column) && (column.kind === 'number' || (isPublished(column) && !isLong)));
  const named =
    isLong || figures.length === 1
      ? (figures.find(({ heading }) => knownRole(heading) === 'score') ??
        figures.find(({ heading }) => isBareScore(heading)))
      : undefined;

  const isComplete = named?.values.every(
    (value, row) =>
      !Number.isNaN(value) || figures.every((one) => !isMetric(one.heading) || Number.isNaN(one.values[row])),
  );

  if (named && isComplete && draft.table.levels[named.index]?.length === 1) {
    draft.give(named, 'score');
    for (const column of figures) draft.omit(column, 'not the column of scores');
  } else {
    for (const column of figures.filter(isPublished)) draft.give(column, 'score');
    leaveOutAsides(
      draft,
      figures.filter((column) => !isPublished(column)),
    );
  }

  const scores = draft.columns('score');
  const owners = ownersOf(
    draft.table.levels,
    scores.map(({ index }) => index),
    new Map([...spreads].map(([{ index }, { role }]) => [index, role])),
  );
  for (const [column, { role, stem }] of spreads) {
    const own = scores.filter(({ index }) => owners.get(column.index)?.includes(index));
    if (!isPlausible(column, role, own.length > 0 ? own : scores, spreads))
      draft.give(
        column,
        column.kind === 'number' && !named && !/(^|[ _])ci[ _]/i.test(column.heading) ? 'score' : 'ignore',
      );
    else if (own.length > 0)
      draft.give(
        column,
        role,
        /^(low|high)$/i.test(column.heading) ? 'it could be an end of an interval, or a benchmark' : undefined,
      );
    else if (role === 'n' && stem)
      draft.give(column, scores.length > 0 ? 'ignore' : 'score', 'it could be a count, or a score');
    else draft.omit(column, 'a spread or a count that goes with no one column of scores');
  }
  for (const column of draft.open())
    if (column.kind === 'text' && !named && column.filled.some(isFractional) && !isDescriptive(column.heading))
      draft.give(column, 'ignore', 'it holds both scores and text');
    else if (
      column.kind === 'empty' &&
      column.heading &&
      !knownRole(column.heading) &&
      !isLong &&
      !isDescriptive(column.heading)
    )
      draft.give(column, 'score');
}

/** “Triage (95% CI)” over “0.81 (0.77–0.85)” is the score itself. */
function namedSpread(draft: Draft, column: Profile): Spread | undefined {
  const spread = draft.table.levels[column.index]?.map(spreadOf).findLast(Boolean);
  if (spread?.stem && spread.role === 'n' && isDescriptive(column.heading)) return undefined;
  if (!spread || column.kind === 'empty') return undefined;
  if (!holdsFigures(column)) return column.filled.some((cell) => halfWidthIn(cell) !== undefined) ? spread : undefined;
  return column.filled.some((cell) => APPENDIX.test(String(cell))) ? undefined : spread;
}

/** “SE” is also sensitivity, “CI” a concordance index and “Cases” a benchmark: the numbers decide. */
function isPlausible(
  column: Profile,
  role: Spread['role'],
  scores: readonly Profile[],
  spreads: ReadonlyMap<Profile, Spread>,
): boolean {
  const size = max(scores, largest) ?? 0;
  if (role === 'n') {
    const isExplicit = /\b(n|num|count|size|items)\b|#/.test(wordsOf(column.heading));
    return (
      column.filled.every((cell) => /^\s*(\d+|[1-9]\d{0,2}([\s,.'’]\d{3})+)(\.0)?\s*$/.test(String(cell))) &&
      (isExplicit ||
        (isWhole(column) && (new Set(column.figures).size === 1 || largest(column) > (size <= 5 ? 5 : 100))))
    );
  }
  if (role === 'low' || role === 'high') {
    const holds = (low: Profile, score: Profile, high: Profile): boolean =>
      !score.values.some((value, row) => (low.values[row] as number) > value || value > (high.values[row] as number));
    const others = [...spreads].flatMap(([other, spread]) =>
      spread.role === (role === 'low' ? 'high' : 'low') ? other : [],
    );
    return scores.some((score) =>
      others.some((other) => (role === 'low' ? holds(column, score, other) : holds(other, score, column))),
    );
  }
  return !/(^|[ _-])(se|ci)$/i.test(column.heading) || largest(column) <= size / 2;
}

/** Leaves out what a heading or a plain mean shows to be no benchmark, and asks about what merely looks like none. */
function leaveOutAsides(draft: Draft, columns: readonly Profile[]): void {
  const size =
    max(
      columns.filter(({ heading }) => !isDescriptive(heading)),
      largest,
    ) ?? 0;
  const isLikeScores = (column: Profile): boolean =>
    isOnlyExpense(column.heading) && largest(column) > size / 2 && largest(column) <= Math.min(100, 2 * size);
  const reasons = new Map(
    columns.map((column) => [column, isLikeScores(column) ? undefined : reasonByHeading(draft, column)]),
  );
  let rest = columns.filter((column) => !reasons.get(column));
  // A table of nothing but an average, or a cost, is ranked by that.
  if (rest.length === 0 && !draft.has('score')) {
    const summaries = columns.filter(
      (column) => reasons.get(column) === SUMMARY && !/win|rank|sd|std/i.test(column.heading),
    );
    rest = (summaries.length > 0 ? summaries : columns.filter((column) => !isWhole(column))).slice(0, 1);
  }
  for (const column of columns) if (!rest.includes(column)) draft.omit(column, reasons.get(column) as string);

  const all = [...draft.columns('score'), ...rest];
  const soundsSummed = ({ heading }: Profile): boolean =>
    /\b(avg|average|mean|overall|total|composite|delta|diff|gap|gain|drop)\b|[Δ∆]/.test(
      `${wordsOf(heading)} ${heading}`,
    );
  const smallest = min(all, largest) ?? 0;
  const fractional = all.filter(({ filled }) => filled.some(isFractional));
  const areShares =
    fractional.length > 0 && fractional.every((one) => largest(one) <= 1 || String(one.filled[0]).includes('%'));
  const isOutsized = (column: Profile): boolean =>
    (smallest <= 100 && largest(column) > 100) ||
    (areShares && !fractional.includes(column) && !column.heading.includes('%') && largest(column) > 10);
  const hasFewSummed = all.filter(soundsSummed).length * 2 < all.length;
  for (const column of rest) {
    const others = all.length > MOST_AVERAGED ? [] : all.filter((other) => other !== column);
    const chance = chanceOfMean(column, others);
    if (!column.heading) draft.give(column, 'ignore', 'it holds numbers, but has no heading');
    else if (isRowNumber(column) && all.length > 1) draft.omit(column, 'a rank, not a benchmark');
    else if (chance <= SURE && (column === rest[0] || column === rest.at(-1))) draft.omit(column, SUMMARY);
    else if (chance <= LIKELY) draft.give(column, 'ignore', 'it is the mean of the other scores');
    else if ((hasFewSummed && soundsSummed(column)) || isSigned(column))
      draft.give(column, 'ignore', 'it looks as if it follows from other scores');
    else if (isOnlyExpense(column.heading) && all.length > 1)
      draft.give(column, 'ignore', 'its unit is that of a time or a price');
    else if (isOutsized(column))
      draft.give(
        column,
        isRating(column) ? 'score' : 'ignore',
        'its numbers are unlike the scores beside it, and may be counts',
      );
  }
  for (const column of rest) draft.give(column, 'score');
}

function reasonByHeading({ table, profiles }: Draft, column: Profile): string | undefined {
  const levels = table.levels[column.index] ?? [];
  const band = levels.slice(0, -1).join();
  // Under “Triage”, beside “std”, “mean” is Triage's score.
  const isCentre =
    band !== '' &&
    isBareScore(column.heading) &&
    profiles.every(
      ({ index, heading }) =>
        index === column.index ||
        table.levels[index]?.slice(0, -1).join() !== band ||
        spreadOf(heading) ||
        /^(median|min|max|iqr|\d+%)$/i.test(heading),
    );
  const heading = (isCentre && levels.at(-2)) || column.heading;
  if (!heading) return column.index === 0 && isWhole(column) ? 'the numbers of the rows' : undefined;
  if (isAggregate(heading)) return SUMMARY;
  if (isDifference(heading)) return 'a gain or a loss, not a benchmark';
  return isDescriptive(heading) || knownRole(heading) === 'repeat'
    ? 'a fact about the model or the run, not a benchmark'
    : undefined;
}

/** 1 to the number of rows, in any order, with ties. Among few rows, only in order, since ratings look alike. */
function isRowNumber({ figures }: Profile): boolean {
  const sorted = figures.length > 5 ? figures.toSorted((a, b) => a - b) : figures;
  return (
    figures.length > 2 &&
    new Set(figures).size > figures.length / 2 &&
    sorted.every((figure, at) => figure === at + 1 || (at > 0 && figure === sorted[at - 1]))
  );
}

/** Every figure above zero is written with a plus, as gains are. */
function isSigned({ filled, figures }: Profile): boolean {
  return (
    figures.some((figure) => figure > 0) &&
    filled.every((cell) => typeof cell === 'string' && /^['\s]*([-+−]|0[.,0]*%?$)/.test(cell))
  );
}

/** As an arena's ratings are. */
function isRating({ figures }: Profile): boolean {
  const [least = 0, most = 0] = extent(figures);
  return least >= 500 && most <= 2 * least && most < 3000;
}

/** How often another benchmark would lie this close to the plain mean of the others. 1 where it is not their mean. */
function chanceOfMean(column: Profile, others: readonly Profile[]): number {
  const step = 10 ** -Math.min(9, max(column.figures, (figure) => String(figure).split('.')[1]?.length ?? 0) ?? 0);
  const tolerance = Math.min(step, largest(column) / 100) + 1e-9;
  let chance = 1;
  for (const [row, value] of column.values.entries()) {
    const parts = others.map(({ values }) => values[row] as number);
    const [least = 0, most = 0] = extent(parts);
    if (Math.abs(value - (mean(parts) ?? value)) > tolerance) return 1;
    if (!Number.isNaN(value)) chance *= Math.min(1, (2 * step) / (most - least));
  }
  return chance;
}
