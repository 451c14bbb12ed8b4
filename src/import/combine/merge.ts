import { group } from 'd3-array';
import { getOrCompute } from '../../domain/collections.ts';
import { columnOf } from '../../domain/release/column.ts';
import type { Evidence } from '../../domain/release/evidence.ts';
import type { Scale } from '../../domain/release/release.ts';
import type { Choices } from '../decisions.ts';
import { JURY_FLOOR } from '../join/additions.ts';
import type { ResultTable } from '../observations.ts';
import type { ImportedBenchmark } from '../results.ts';
import { converter } from '../scale.ts';
import { type Blanks, settleBlanks } from './blanks.ts';
import { type Clashes, type Sourced, settled } from './clashes.ts';
import type { ColumnPlan } from './columns.ts';
import { convertedEvidence, type Measurement, meanOfSubsets, withoutUnjudged } from './evidence.ts';
import { namesJury } from './input-columns.ts';

export interface Merging {
  modelCount: number;
  /** For each table, the imported row of each of its models. */
  rows: ReadonlyMap<ResultTable, readonly (number | undefined)[]>;
  choices: Choices;
  clashes: Clashes;
}

type Merged = Pick<ImportedBenchmark, 'scores' | 'evidence' | 'items'>;

/** The columns of one benchmark as one score for each model. Subsets are averaged first, as HELM averages them. */
export function mergedScores(
  columns: readonly ColumnPlan[],
  scale: Scale | undefined,
  merging: Merging,
): Merged & { blanks?: Blanks } {
  const subsets = group(columns, (column) => subsetOf(column) ?? '');
  const byRow = oneScoreEach(subsets.get('') ?? [], scale, merging);
  subsets.delete('');

  const parts = new Map<number, Map<string, Measurement>>();
  for (const subset of [...subsets.keys()].sort()) {
    for (const [row, measurement] of oneScoreEach(subsets.get(subset) ?? [], scale, merging))
      getOrCompute(parts, row, () => new Map()).set(subset, measurement);
  }
  for (const [row, measurements] of parts) {
    const mean = meanOfSubsets(measurements);
    const whole = byRow.get(row);
    // The file's own figure for the whole stands, and the subsets' evidence serves it if they come to the same.
    if (!whole) byRow.set(row, mean);
    else if (mean.evidence && !whole.evidence?.itemScores && Math.abs(mean.score - whole.score) < 1e-9)
      byRow.set(row, { score: whole.score, evidence: mean.evidence });
  }
  const [{ lowerIsBetter, input }] = columns as [ColumnPlan];
  const blanks = settleBlanks(byRow, { scale, lowerIsBetter }, merging.choices.blanks ?? 'own', !input.tool);
  return { ...asColumns(byRow, columns, merging.modelCount), blanks };
}

export function subsetOf({ target, recognition }: ColumnPlan): string | undefined {
  return target && target === recognition?.benchmark ? recognition.subset : undefined;
}

/** The score in this column, if any, that may only mean that no judge answered: the lowest of a jury's scale. */
export function juryFloorOf({ target, input, scale }: ColumnPlan): number | undefined {
  const isJury = target ? target.grader === 'jury' : namesJury(input);
  if (!isJury || scale === 'unbounded' || input.least !== scale.min) return undefined;
  return scale.min === JURY_FLOOR || (scale.min === 0 && !target) ? scale.min : undefined;
}

/** By row. */
function oneScoreEach(
  columns: readonly ColumnPlan[],
  scale: Scale | undefined,
  merging: Merging,
): Map<number, Measurement> {
  const { choices, clashes } = merging;
  const firsts = new Map<number, Sourced>();
  const repeats = new Map<number, Sourced[]>();
  const dropsUnjudged = choices.juryFloor === 'missing';
  for (const column of columns) {
    const convert = converter(column.scale, scale);
    const dropped = dropsUnjudged ? juryFloorOf(column) : undefined;
    for (const { table, series } of column.input.parts) {
      const rows = merging.rows.get(table) ?? [];
      const shared = series.items === undefined ? undefined : { items: series.items };
      series.scores.forEach((score, entry) => {
        const row = rows[series.models[entry] as number];
        if (row === undefined || score === dropped) return;
        const given = series.evidence?.[entry];
        const all = {
          score,
          evidence: given && given.items === undefined ? { ...given, ...shared } : (given ?? shared),
        };
        const written = dropsUnjudged ? withoutUnjudged(all) : all;
        if (!written) return;
        const evidence = written.evidence && convertedEvidence(written.evidence, column.scale, scale);
        const found = { score: convert(written.score), evidence, table, series, entry };
        const first = firsts.get(row);
        if (first) getOrCompute(repeats, row, () => [first]).push(found);
        else firsts.set(row, found);
      });
    }
  }
  const byRow: Map<number, Measurement> = firsts;
  for (const [row, found] of repeats) byRow.set(row, settled(found, choices, clashes));
  return byRow;
}

/** A count that every score shares is the benchmark's, and is then not repeated for each. */
function asColumns(
  byRow: ReadonlyMap<number, Measurement>,
  columns: readonly ColumnPlan[],
  modelCount: number,
): Merged {
  const scores = Array.from(byRow.values(), ({ score }) => score);
  const evidence: (Evidence | undefined)[] = [];
  const counts = new Set<number | undefined>();
  byRow.forEach((one, row) => {
    counts.add(one.evidence?.items);
    if (one.evidence) evidence[row] = one.evidence;
  });
  const saysMore = evidence.some(
    (one) => (one?.itemScores ?? one?.settings ?? one?.blanks ?? one?.standardError) !== undefined,
  );
  // An export's empty row still states its count.
  const [items = counts.size === 0 ? columns[0]?.input.parts[0]?.series.items : undefined] = counts;
  return {
    scores: columnOf(modelCount, [...byRow.keys()], scores),
    items: counts.size > 1 ? undefined : items,
    ...((saysMore || counts.size > 1) && { evidence }),
  };
}
