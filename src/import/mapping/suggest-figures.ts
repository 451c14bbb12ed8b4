import { extent, max, mean, min } from 'd3-array';
import { isFractional } from '../sheets/numbers.ts';
import type { Draft } from './draft.ts';
import { isAggregate, isBareScore, isDescriptive, isDifference, isMetric, isOnlyExpense, wordsOf } from './headings.ts';
import type { SpreadRole } from './mapping.ts';
import { holdsFigures, type Profile } from './profile.ts';
import { APPENDIX, halfWidthIn, ownersOf, spreadOf } from './spreads.ts';
import { namesBenchmark, type Vocabulary } from './vocabulary.ts';

/** Chances of a coincidence, below which a mean is left out, and is asked about. */
const [SURE, LIKELY] = [0.005, 0.05];
const SUMMARY = 'a summary of other scores, not a benchmark';
const SOUNDS_SUMMED = /\b(avg|average|mean|overall|total|composite|delta|diff|gap|gain|drop)\b|[Δ∆]/;
/** Beyond so many, a table's own mean is found by its heading alone. */
const MOST_AVERAGED = 60;

/** Sorts a summary's columns of figures into scores, the spreads that go with them, and the rest. */
export function suggestFigures(draft: Draft, vocabulary: Vocabulary): void {
  const isPublished = ({ heading, levels }: Profile): boolean =>
    !isAggregate(heading) && (isMetric(heading) ? levels : [heading]).some((one) => namesBenchmark(one, vocabulary));
  const spreads = new Map(draft.open().flatMap(asSpread));
  const isLong = draft.has('model') && draft.has('benchmark');
  // Beside a column for each model, “P” is no precision.
  for (const column of draft.has('benchmark') && !isLong ? draft.open() : [])
    if (/^p$/i.test(column.heading)) draft.omit(column, 'a P value');
  const figures = draft
    .open()
    .filter((column) => !spreads.has(column) && (column.kind === 'number' || (isPublished(column) && !isLong)));
  const bare = isLong || figures.length === 1 ? figures.filter(({ heading }) => isBareScore(heading)) : [];
  const named = bare.find(({ known }) => known === 'score') ?? bare[0];
  // A row may have its score under its metric's name.
  const metrics = figures.filter(({ heading }) => isMetric(heading));
  const hasGaps = named?.values.some(
    (value, row) => Number.isNaN(value) && metrics.some(({ values }) => !Number.isNaN(values[row])),
  );

  if (named?.levels.length === 1 && !hasGaps) {
    draft.give(named, 'score');
    for (const column of figures) draft.omit(column, 'not the column of scores');
  } else {
    for (const column of figures.filter(isPublished)) draft.give(column, 'score');
    findScores(
      draft,
      figures.filter((column) => !draft.roles.has(column)),
    );
  }
  giveSpreads(draft, spreads, named !== undefined);
  for (const column of draft.open().filter(({ heading }) => !isDescriptive(heading))) {
    if (column.kind === 'text' && !named && column.filled.some(isFractional))
      draft.give(column, 'ignore', 'it holds both scores and text');
    else if (column.kind === 'empty' && column.heading && !column.known && !isLong) draft.give(column, 'score');
  }
}

/** The column with its role, if it is headed as a spread. “Triage (95% CI)” over “0.81 (0.77–0.85)” is a score. */
function asSpread(column: Profile): [Profile, SpreadRole][] {
  const { levels, heading, filled } = column;
  const spread = levels.map(spreadOf).findLast(Boolean);
  if (!spread || (spread.stem && spread.role === 'n' && isDescriptive(heading))) return [];
  const fits = holdsFigures(column)
    ? !filled.some((cell) => APPENDIX.test(String(cell)))
    : filled.some((cell) => halfWidthIn(cell) !== undefined);
  return fits ? [[column, spread.role]] : [];
}

function giveSpreads(draft: Draft, spreads: ReadonlyMap<Profile, SpreadRole>, hasScoreColumn: boolean): void {
  const scores = draft.columns('score');
  const roles = draft.profiles.map((column) => draft.roles.get(column) ?? spreads.get(column));
  const owners = ownersOf(draft.table.levels, roles);
  for (const [column, role] of spreads) {
    const { kind, heading, index } = column;
    const own = scores.filter((score) => owners.get(index)?.includes(score.index));
    const isScore = kind === 'number' && !hasScoreColumn && !/(^|[ _])ci[ _]/i.test(heading);
    const doubt = /^(low|high)$/i.test(heading) ? 'it could be an end of an interval, or a benchmark' : undefined;
    if (!fitsSpread(column, own.length > 0 ? own : scores, spreads)) draft.give(column, isScore ? 'score' : 'ignore');
    else if (own.length > 0) draft.give(column, role, doubt);
    else if (role === 'n' && spreadOf(heading)?.stem)
      draft.give(column, scores.length > 0 ? 'ignore' : 'score', 'it could be a count, or a score');
    else draft.omit(column, 'a spread or a count that goes with no one column of scores');
  }
}

/** “SE” is also sensitivity, “CI” a concordance index and “Cases” a benchmark: the numbers decide. */
function fitsSpread(column: Profile, scores: readonly Profile[], spreads: ReadonlyMap<Profile, SpreadRole>): boolean {
  const { heading, filled, figures, largest } = column;
  const role = spreads.get(column);
  const size = max(scores, (score) => score.largest) ?? 0;
  if (role === 'n') {
    const areCounts = filled.every((cell) => /^\s*(\d+|[1-9]\d{0,2}([\s,.'’]\d{3})+)(\.0)?\s*$/.test(String(cell)));
    const isUnlikeScores = column.isWhole && (new Set(figures).size === 1 || largest > (size <= 5 ? 5 : 100));
    return areCounts && (isUnlikeScores || /\b(n|num|count|size|items)\b/.test(wordsOf(heading)));
  }
  if (role !== 'low' && role !== 'high') return !/(^|[ _-])(se|ci)$/i.test(heading) || largest <= size / 2;
  const isBelow = (low: Profile, high: Profile): boolean =>
    !low.values.some((value, row) => value > (high.values[row] as number));
  const ends = (end: SpreadRole): Profile[] =>
    end === role ? [column] : [...spreads.keys()].filter((other) => spreads.get(other) === end);
  return scores.some(
    (score) => ends('low').some((low) => isBelow(low, score)) && ends('high').some((high) => isBelow(score, high)),
  );
}

/** Leaves out what a heading or a plain mean shows to be no benchmark, and asks about what merely looks like none. */
function findScores(draft: Draft, columns: readonly Profile[]): void {
  const size = max(columns, ({ heading, largest }) => (isDescriptive(heading) ? undefined : largest)) ?? 0;
  const mayBeScore = ({ heading, largest }: Profile): boolean =>
    isOnlyExpense(heading) && largest > size / 2 && largest <= Math.min(100, 2 * size);
  const reasons = new Map(columns.map((one) => [one, mayBeScore(one) ? undefined : reasonByHeading(draft, one)]));
  // A table of nothing but an average, or a cost, is ranked by that.
  if (!draft.has('score') && columns.every((column) => reasons.get(column))) {
    const average = columns.find((one) => reasons.get(one) === SUMMARY && !/win|rank|sd|std/i.test(one.heading));
    reasons.delete(average ?? (columns.find(({ isWhole }) => !isWhole) as Profile));
  }
  for (const [column, why] of reasons) if (why) draft.omit(column, why);

  const rest = columns.filter((column) => !reasons.get(column));
  const all = [...draft.columns('score'), ...rest];
  const doubtOf = doubter(all);
  for (const column of rest) {
    const others = all.length > MOST_AVERAGED ? [] : all.filter((other) => other !== column);
    const chance = chanceOfMean(column, others);
    const doubt = chance <= LIKELY ? 'it is the mean of the other scores' : doubtOf(column);
    if (!column.heading) draft.give(column, 'ignore', 'it holds numbers, but has no heading');
    else if (isRank(column) && all.length > 1) draft.omit(column, 'a rank, not a benchmark');
    else if (chance <= SURE && (column === rest[0] || column === rest.at(-1))) draft.omit(column, SUMMARY);
    else draft.give(column, doubt ? 'ignore' : 'score', doubt);
  }
}

/** Says why one of these columns looks unlike a benchmark, if it does. */
function doubter(all: readonly Profile[]): (column: Profile) => string | undefined {
  const summed = all.filter(({ heading }) => SOUNDS_SUMMED.test(`${wordsOf(heading)} ${heading}`));
  const smallest = min(all, ({ largest }) => largest) ?? 0;
  const fractional = all.filter(({ filled }) => filled.some(isFractional));
  const areShares =
    fractional.length > 0 && fractional.every(({ largest, filled }) => largest <= 1 || String(filled[0]).includes('%'));
  return (column) => {
    const { heading, filled, figures, largest } = column;
    // Gains are written with a plus.
    const isSigned =
      figures.some((one) => one > 0) && filled.every((cell) => /^['\s]*([-+−]|0[.,0]*%?$)/.test(`${cell}`));
    const isCount = areShares && largest > 10 && !heading.includes('%') && !fractional.includes(column);
    if (isSigned || (summed.includes(column) && summed.length * 2 < all.length))
      return 'it looks as if it follows from other scores';
    if (isOnlyExpense(heading) && all.length > 1) return 'its unit is that of a time or a price';
    const isOutsized = isCount || (smallest <= 100 && largest > 100);
    return isOutsized ? 'its numbers are unlike the scores beside it, and may be counts' : undefined;
  };
}

function reasonByHeading({ profiles }: Draft, column: Profile): string | undefined {
  const bandOf = ({ levels }: Profile): string => levels.slice(0, -1).join();
  const isBeside = (other: Profile): boolean => other !== column && bandOf(other) === bandOf(column);
  const isStatistic = ({ heading }: Profile): unknown =>
    spreadOf(heading) ?? /^(median|min|max|iqr|\d+%)$/i.test(heading);
  // Under “Triage”, beside “std”, “mean” is Triage's score.
  const isCentre = bandOf(column) && isBareScore(column.heading) && profiles.filter(isBeside).every(isStatistic);
  const heading = (isCentre && column.levels.at(-2)) || column.heading;
  if (!heading) return column.index === 0 && column.isWhole ? 'the numbers of the rows' : undefined;
  if (isAggregate(heading)) return SUMMARY;
  if (isDifference(heading)) return 'a gain or a loss, not a benchmark';
  const isFact = isDescriptive(heading) || column.known === 'repeat';
  return isFact ? 'a fact about the model or the run, not a benchmark' : undefined;
}

/** 1 to the number of rows, in any order, with ties. Among few rows, only in order, since ratings look alike. */
function isRank({ figures }: Profile): boolean {
  const sorted = figures.length > 5 ? figures.toSorted((a, b) => a - b) : figures;
  return (
    figures.length > 2 &&
    sorted.every((figure, at) => figure === at + 1 || (at > 0 && figure === sorted[at - 1])) &&
    new Set(figures).size > figures.length / 2
  );
}

/** How often another benchmark would lie this close to the plain mean of the others. 1 where it is not their mean. */
function chanceOfMean({ figures, values, largest }: Profile, others: readonly Profile[]): number {
  if (others.length === 0) return 1;
  const step = 10 ** -Math.min(9, max(figures, (figure) => String(figure).split('.')[1]?.length ?? 0) ?? 0);
  const tolerance = Math.min(step, largest / 100) + 1e-9;
  let chance = 1;
  for (const [row, value] of values.entries()) {
    const parts = others.map((other) => other.values[row] as number);
    const [least = 0, most = 0] = extent(parts);
    if (Math.abs(value - (mean(parts) ?? value)) > tolerance) return 1;
    if (!Number.isNaN(value)) chance *= Math.min(1, (2 * step) / (most - least));
  }
  return chance;
}
