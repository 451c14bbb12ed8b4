import { sum } from '../../../domain/statistics.ts';
import { at, type Figures } from './figures.ts';
import { soundsLikeSummary } from './hints.ts';
import { type Derivation, gapSpreads, isTestable, likeliest, spreadOf, supportFor, UNEXPLAINED } from './support.ts';

/** Fitting costs the cube of the number of columns. */
const MOST_COLUMNS = 60;
/** Odds before the numbers are seen. */
const PRIOR = { edge: 0.03, inside: 0.002, named: 20 };
const NEGLIGIBLE_WEIGHT = 0.01;
const ROUND_WEIGHT_ODDS = 10;
const MOST_ROUND_SOURCES = 9;
const MOST_FINE_SOURCES = 5;

/** The likeliest column to be a mean of others with weights of its own, or of their scores on a common scale. */
export function weightedMeanAmong(columns: readonly Figures[]): Derivation[] {
  if (columns.length < 3 || columns.length > MOST_COLUMNS) return [];
  const found = columns.flatMap((column, index) => {
    if (!isTestable(column)) return [];
    const isEdge = index === 0 || index === columns.length - 1;
    const isNamed = soundsLikeSummary(column.input.label);
    const prior = (isEdge ? PRIOR.edge : PRIOR.inside) * (isNamed ? PRIOR.named : 1);
    const others = columns.filter((other) => other !== column && other.rows.length * 2 > column.rows.length);
    return [
      weighted(column, others, prior, true),
      isEdge || isNamed ? weighted(column, others, prior, false) : undefined,
    ];
  });
  const best = likeliest(found);
  return best ? [best] : [];
}

/** A true mean has weights that add up to 1 and no offset. Without that it may also rescale its sources. */
function weighted(
  column: Figures,
  others: readonly Figures[],
  prior: number,
  isTrueMean: boolean,
): Derivation | undefined {
  const fitted = others.length + (isTrueMean ? -1 : 1);
  const rows = column.rows.filter((row) => others.every((other) => !Number.isNaN(at(other, row))));
  if (rows.length < fitted + 2) return isTrueMean && rows.length > 1 ? roundWeighted(column, others, prior) : undefined;

  for (let sources = others; sources.length > 1; ) {
    const kept = sources;
    const { weights, offset } = leastSquares(column, kept, rows, isTrueMean);
    const support = supportFor(column, {
      predict: (row) => kept.reduce((total, one, index) => total + (weights[index] as number) * at(one, row), offset),
      slack: sum(kept.map(({ step }, index) => (Math.abs(weights[index] as number) * step) / 2)),
      fitted,
      chance: () => ({
        level: 0,
        // Fitted weights come closer to another benchmark than any one source does.
        spread: isTrueMean ? (gapSpreads(column, kept)[0] as number) / 2 : spreadOf(column) * UNEXPLAINED,
        grain: column.grain,
      }),
    });
    if (!(support > 0)) return undefined;
    const shares = kept.map((one, index) => ((weights[index] as number) * spreadOf(one)) / spreadOf(column));
    const least = Math.min(...shares);
    // People choose round weights, and chance does not.
    const areRound = weights.every((weight) => Math.abs(20 * weight - Math.round(20 * weight)) < 1e-6);
    const odds = prior * support * (areRound ? ROUND_WEIGHT_ODDS : 1);
    if (least >= NEGLIGIBLE_WEIGHT / kept.length) return { kind: 'weighted mean', column, sources: kept, odds };
    sources = kept.filter((_, index) => shares[index] !== least);
    if (sources.length === kept.length) break;
  }
  return undefined;
}

/** Too few models to fit weights can still bear out round ones: each set of twentieths is tried, or of tenths. */
function roundWeighted(column: Figures, sources: readonly Figures[], prior: number): Derivation | undefined {
  if (sources.length < 3 || sources.length > MOST_ROUND_SOURCES) return undefined;
  const spread = gapSpreads(column, sources)[Math.floor((sources.length - 1) / 2)] as number;
  const means = sources.map(({ mean }) => mean);
  const chance = { level: (Math.max(...means) - Math.min(...means)) / 2, spread: spread / 2, grain: column.grain };
  const odds = (sources.length > MOST_FINE_SOURCES ? [10] : [10, 20]).map((units) => {
    const splits = splitsOf(units, sources.length);
    const supports = splits.map((weights) =>
      supportFor(column, {
        predict: (row) =>
          sources.reduce((total, one, index) => total + (weights[index] as number) * at(one, row), 0) / units,
        slack: Math.max(...sources.map(({ step }) => step)) / 2,
        chance: () => chance,
      }),
    );
    return (prior * sum(supports)) / splits.length;
  });
  return { kind: 'weighted mean', column, sources, odds: Math.max(...odds) };
}

/** Every way to share out whole units, with at least one for each. */
function splitsOf(units: number, count: number): number[][] {
  if (count === 1) return [[units]];
  return Array.from({ length: units - count + 1 }, (_, index) =>
    splitsOf(units - index - 1, count - 1).map((rest) => [index + 1, ...rest]),
  ).flat();
}

function leastSquares(
  column: Figures,
  sources: readonly Figures[],
  rows: readonly number[],
  isTrueMean: boolean,
): { weights: number[]; offset: number } {
  const last = sources.at(-1) as Figures;
  const centreOf = (one: Figures): number => sum(rows.map((row) => at(one, row))) / rows.length;
  const vectorOf = (one: Figures): number[] => {
    const centre = centreOf(one);
    return rows.map((row) => at(one, row) - (isTrueMean ? at(last, row) : centre));
  };
  const weights = solved((isTrueMean ? sources.slice(0, -1) : sources).map(vectorOf), vectorOf(column));
  if (isTrueMean) return { weights: [...weights, 1 - sum(weights)], offset: 0 };
  return {
    weights,
    offset: centreOf(column) - sum(sources.map((one, index) => centreOf(one) * (weights[index] as number))),
  };
}

/** The normal equations, by Gauss-Jordan elimination. A vector that adds nothing to earlier ones gets no weight. */
function solved(vectors: readonly number[][], target: readonly number[]): number[] {
  const dot = (a: readonly number[], b: readonly number[]): number =>
    a.reduce((total, value, index) => total + value * (b[index] as number), 0);
  const equations = vectors.map((vector) => Float64Array.from([...vectors, target], (other) => dot(vector, other)));
  equations.forEach((equation, index) => {
    const pivot = equation[index] as number;
    const vector = vectors[index] as number[];
    const scale = pivot > 1e-10 * dot(vector, vector) ? 1 / pivot : 0;
    for (let term = 0; term < equation.length; term++) equation[term] = (equation[term] as number) * scale;
    for (const other of equations) {
      const factor = other === equation ? 0 : (other[index] as number);
      for (let term = 0; term < other.length; term++)
        other[term] = (other[term] as number) - factor * (equation[term] as number);
    }
  });
  return equations.map((equation) => equation.at(-1) as number);
}
