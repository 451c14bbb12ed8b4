import { greatest, mean } from 'd3-array';
import { winShares } from '../../domain/ranking/win-rate.ts';
import { type Column, columnOf, valueAt } from '../../domain/release/column.ts';
import { formatFigure } from '../../text/format.ts';
import type { Issue } from '../issues.ts';
import { isWinRate } from '../mapping/headings.ts';
import type { ResultTable, Series } from '../observations.ts';
import type { ColumnPlan } from './columns.ts';

/** Covers a win rate printed to two decimals, and the odd tie that rounded scores make. */
const TOLERANCE = 0.006;

/** Checks each table's own win rates against its cells. */
export function winRateWarnings(tables: readonly ResultTable[], used: readonly ColumnPlan[]): Issue[] {
  const plans = new Map(used.flatMap((column) => column.input.parts.map(({ series }) => [series, column] as const)));
  return tables.flatMap((table) => {
    const claimed = table.series.find((series) => isWinRate(series.label) && !plans.has(series));
    if (!claimed) return [];
    function columnFor({ models, scores }: Series): Column {
      // Of two scores for a model, the later stands.
      const byModel = new Map(scores.map((score, entry) => [models[entry] as number, score]));
      return columnOf(table.models.length, [...byModel.keys()], [...byModel.values()]);
    }
    const benchmarks = table.series.flatMap((series) => {
      const plan = plans.get(series);
      return plan ? { scores: columnFor(series), lowerIsBetter: plan.lowerIsBetter } : [];
    });
    const pool = table.models.map((name, row) => ({ id: name, name, row }));
    const shares = benchmarks.map((benchmark) => winShares(benchmark, pool, 'half'));
    const claims = columnFor(claimed);
    const unit = claimed.scores.some((score) => score > 1) ? 100 : 1;

    const figures = pool.map(({ name, row }) => ({
      name,
      claim: (valueAt(claims, row) ?? Number.NaN) / unit,
      winRate: mean(shares, (column) => valueAt(column, row)) ?? Number.NaN,
    }));
    const worst = greatest(figures, ({ claim, winRate }) => Math.abs(claim - winRate));
    if (!worst || Math.abs(worst.claim - worst.winRate) <= TOLERANCE) return [];
    const text =
      `${table.file}: its own win rates disagree with its scores. It gives ${worst.name} ` +
      `${formatFigure(worst.claim)}, where its scores give ${formatFigure(worst.winRate)}. Win rates here are always recomputed.`;
    return [{ text }];
  });
}
