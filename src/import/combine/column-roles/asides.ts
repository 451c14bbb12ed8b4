import { lazily } from '../../../domain/collections.ts';
import { type Column, valueAt, valuesIn } from '../../../domain/release/column.ts';
import { isAggregate, isDescriptive, isSpread, isWinRate, namesExpense } from '../../mapping/headings.ts';
import { suggestsLowerIsBetter } from '../directions.ts';
import { type InputColumn, seriesColumn } from '../input-columns.ts';
import { tallyOf } from '../win-rates.ts';
import { at, correlationOf, type Figures, isBounded } from './figures.ts';
import { soundsLikeProse, soundsLikeRank, soundsLikeScore } from './hints.ts';

/** A column that no formula gives, but that is not a benchmark either, or may not be. */
export interface Aside {
  column: Figures;
  kind: 'rank' | 'count' | 'tally' | 'end' | 'change' | 'fact' | 'summary';
  isKept?: boolean;
  isGuess?: boolean;
}

/** Ratings such as Elo lie this high, and within a factor of two of each other. */
const LEAST_RATING = 500;
const STRONG_CORRELATION = 0.8;

/** Ranks, counts, sizes and settings. */
export function factsAmong(columns: readonly Figures[], models: readonly string[]): Aside[] {
  const unnamed = columns.filter(
    ({ isKnown, input }) =>
      isKnown || !(isNamedFact(input) || namesExpense(input.label) || soundsLikeRank(input.label)),
  );
  const bounded = unnamed.filter((column) => isBounded(column) && !isRankLike(column));
  const leading = unnamed.find((column) => !isRankLike(column));
  const scores = bounded.length > 0 ? bounded : unnamed.filter(isRating);
  const span = { least: leastOf(scores), most: mostOf(scores) };
  const areMarks = scores.length > 0 && span.most <= 10 && scores.every(({ isWhole }) => isWhole);
  const fractional = scores.filter(({ isWhole }) => !isWhole);
  const areAllSmall = mostOf(fractional) <= 10;
  const standing = lazily(() => standingBy(scores, models.length));
  const steady = scores.filter((column) => !isScattered(column));
  const lowestSteady = leastOf(steady);
  const steadyStanding = lazily(() => standingBy(steady, models.length));

  function isRank(column: Figures): boolean {
    if (!isRankLike(column) || suggestsLowerIsBetter(column.input)) return false;
    const values = scoresOf(column.input, models.length);
    const { count, least } = column.input;
    const listed = valuesIn(values);
    const isAscending = listed.every((value, row) => value >= (listed[row - 1] ?? least));
    const isValid =
      listed.toSorted((a, b) => a - b).every((value, row) => value <= row + 1) && new Set(listed).size >= 0.6 * count;
    if (isValid && count > 7) return true;
    if (areMarks || scores.length === 0) return false;
    const isAgainst = correlationOf(values, standing()) < -0.5;
    return isValid ? isAgainst || (isAscending && count > 2) : isAscending && isAgainst && count > 2 && least === 1;
  }

  function factOf(column: Figures): Omit<Aside, 'column'> | undefined {
    const { input, isWhole } = column;
    const { label, least, most, count } = input;
    const isNamedRank = soundsLikeRank(label) && least >= 1 && (isWhole || most <= models.length);
    if (isRank(column) || (isNamedRank && correlationOf(scoresOf(input, models.length), standing()) < 0))
      return { kind: 'rank' };
    if (isNamedFact(input)) {
      if (soundsLikeProse(label) && isBounded(column) && (!isWhole || most <= Math.max(5, 2 * span.most)))
        return undefined;
      if (scores.length === 0) return isWhole || isSpread(label) ? { kind: 'fact' } : undefined;
      // Only a bare word leaves room for doubt: "Cost ($)" and "Triage SD" say what they are.
      const isBare = /^[\p{L}]+$/u.test(label) && !input.metric;
      const isAlike = isBare && count > 1 && least < most && least >= 0.8 * span.least && most <= 1.1 * span.most;
      const isKept = isAlike && isWhole === (fractional.length === 0);
      return { kind: 'fact', isKept, isGuess: isAlike };
    }
    if (!input.scale && input.lowerIsBetter === undefined && scores.some((other) => other !== column)) {
      if (holdsMonths(column)) return { kind: 'fact', isGuess: true };
      const isNear = ({ mean }: Figures): boolean => mean < 2 * column.mean && column.mean < 2 * mean;
      if (namesExpense(label)) return { kind: 'fact', isKept: most <= 100 && scores.some(isNear), isGuess: true };
    }
    if (input.isSigned && scores.some((other) => !other.input.isSigned)) return { kind: 'change', isGuess: true };
    if (input.scale || input.lowerIsBetter !== undefined || soundsLikeScore(label) || suggestsLowerIsBetter(input))
      return undefined;
    if (least < 0 || scores.every((other) => other === column)) return undefined;
    if (isInNames(input, models)) return { kind: 'count' };

    const ratio = most / least;
    if (bounded.length === 0) return isWhole && ratio >= 3 ? { kind: 'count', isGuess: true } : undefined;
    // A table's main score comes first, and may be a rating beside rates.
    const isMain = column === leading && isRating(column) && least < most;
    if (most > 100) return isWhole || ratio >= 2 ? { kind: 'count', isKept: isMain, isGuess: true } : undefined;
    // Whole numbers up to 100 may be percentages. Counts differ by multiples, and have little to do with the scores.
    if (!isWhole || most <= 10) return undefined;
    if (fractional.length > 0 && areAllSmall)
      return ratio >= 3 || (ratio === 1 && count > 1) ? { kind: 'count', isGuess: true } : undefined;
    if (!isScattered(column) || steady.length === 0 || least >= lowestSteady / 2) return undefined;
    const isUnrelated = correlationOf(scoresOf(input, models.length), steadyStanding()) < 0.5;
    return { kind: 'count', isKept: !isUnrelated || ratio < 8, isGuess: true };
  }

  return columns.flatMap((column) => {
    const fact = column.isKnown ? undefined : factOf(column);
    return fact && (!fact.isKept || fact.isGuess) ? { column, ...fact } : [];
  });
}

/** Win rates and mean ranks, and columns that are named as a summary and whose numbers bear that out. */
export function summariesAmong(columns: readonly Figures[], modelCount: number): Aside[] {
  const isNamed = ({ isKnown, input }: Figures): boolean => !isKnown && isAggregate(input.label);
  const hasMeanOf = ({ mean, step, input }: Figures, expected: number): boolean =>
    input.count > 2 && Math.abs(mean - expected) <= Math.min(step / 2, expected / 100) + 1e-9;
  // Win rates among the models of a table average one half, and ranks average the middle rank.
  const isShare = (column: Figures): boolean => hasMeanOf(column, column.input.most > 1 ? 50 : 0.5);
  const isMeanRank = (column: Figures): boolean => !column.isWhole && hasMeanOf(column, (column.input.count + 1) / 2);
  const candidates = new Set(
    columns.filter((column) => isNamed(column) || (!column.isKnown && (isShare(column) || isMeanRank(column)))),
  );
  const scores = columns.filter((column) => !candidates.has(column));
  if (candidates.size === 0 || scores.length === 0) return [];
  const standing = lazily(() => standingBy(scores, modelCount));

  return [...candidates].flatMap((column): Aside | [] => {
    const { input, step } = column;
    const values = scoresOf(input, modelCount);
    const follows = (figure: (winRate: number) => number, slack: number): boolean =>
      scores.length > 1 &&
      standing().every(
        (rate, row) => !(Math.abs((valueAt(values, row) ?? Number.NaN) - figure(rate)) > step / 2 + slack),
      );
    const unit = input.most > 1 ? 100 : 1;
    if (isShare(column) && follows((rate) => rate * unit, 0.01 * unit)) return { column, kind: 'summary' };
    if (isMeanRank(column) && follows((rate) => input.count - rate * (input.count - 1), 0.01 * input.count))
      return { column, kind: 'rank' };
    if (!isNamed(column)) return [];

    // A win rate or a spread over more models than the table shows cannot be checked, only bounded.
    const isShareOfWins = isWinRate(input.label) && (/mean/i.test(input.label) || isShare(column));
    const isNarrow = isSpread(input.label) && scores.some(({ mean }) => column.mean < 0.6 * mean);
    if ((isShareOfWins && isBounded(column)) || isNarrow) return { column, kind: 'summary' };
    if (isSpread(input.label)) return [];
    const isBorneOut =
      liesAmong(column, scores) ||
      (input.count > 3 && Math.abs(correlationOf(values, standing())) >= STRONG_CORRELATION);
    return { column, kind: 'summary', isKept: !isBorneOut, isGuess: true };
  });
}

/** As any mean must, for nearly every model: between its scores, as written or as shares of their scales. */
function liesAmong(column: Figures, scores: readonly Figures[]): boolean {
  const shareOf = (one: Figures, row: number): number =>
    at(one, row) / (one.input.most <= 1 ? 1 : one.input.most <= 5 ? 5 : 100);
  return [at, shareOf].some((read) => {
    const within = column.rows.filter((row) => {
      const value = read(column, row);
      return (
        scores.some((one) => read(one, row) <= value + 1e-9) && scores.some((one) => read(one, row) >= value - 1e-9)
      );
    });
    return within.length >= 0.8 * column.rows.length;
  });
}

/** A size that the models' own names give, as in "heron-7b". */
function isInNames({ parts }: InputColumn, models: readonly string[]): boolean {
  const [named, matched] = [new Set<number>(), new Set<number>()];
  for (const { series } of parts) {
    series.scores.slice(0, 200).forEach((score, entry) => {
      const size = Number(/(\d+(?:\.\d+)?) ?b(?![a-z])/i.exec(models[series.models[entry] as number] ?? '')?.[1]);
      if (size) named.add(size);
      if (Math.abs(score - size) <= 0.15 * size) matched.add(size);
    });
  }
  return matched.size >= 0.75 * named.size && Math.max(...matched) >= 1.5 * Math.min(...matched) && matched.size > 1;
}

/** Dates that are written as numbers, such as 2024.07. */
function holdsMonths(column: Figures): boolean {
  const { input, rows, step } = column;
  const months = rows.map((row) => Math.round((at(column, row) % 1) * 100));
  return input.least > 1990 && input.most < 2100 && step > 0.005 && months.every((month) => month >= 1 && month <= 12);
}

function isNamedFact({ label, metric = '' }: InputColumn): boolean {
  return isDescriptive(label) || isSpread(metric);
}

function isScattered({ isWhole, input }: Figures): boolean {
  return isWhole && input.most >= 5 * input.least;
}

function isRating({ input }: Figures): boolean {
  return soundsLikeScore(input.label) || (input.least >= LEAST_RATING && input.most < 2 * input.least);
}

function isRankLike({ isWhole, isKnown, input }: Figures): boolean {
  return (
    isWhole &&
    !isKnown &&
    !input.scale &&
    input.least <= 1 &&
    input.least >= 0 &&
    input.most > 1 &&
    (input.least === 1 || input.most === input.count - 1)
  );
}

function leastOf(columns: readonly Figures[]): number {
  return columns.reduce((least, { input }) => Math.min(least, input.least), Number.POSITIVE_INFINITY);
}

function mostOf(columns: readonly Figures[]): number {
  return columns.reduce((most, { input }) => Math.max(most, input.most), 0);
}

function standingBy(columns: readonly Figures[], modelCount: number): Float64Array {
  const benchmarks = columns.map(({ input }) => ({
    scores: scoresOf(input, modelCount),
    lowerIsBetter: input.lowerIsBetter ?? suggestsLowerIsBetter(input),
  }));
  return tallyOf('win-rate', benchmarks, modelCount).means();
}

function scoresOf({ parts }: InputColumn, modelCount: number): Column {
  return seriesColumn(
    parts.map(({ series }) => series),
    modelCount,
  );
}
