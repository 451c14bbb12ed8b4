import { count, max } from 'd3-array';
import type { FirstPlace } from '../domain/comparison/verdict.ts';
import { type Criteria, MEASURES, type Measure } from '../domain/ranking/criteria.ts';
import type { Selection } from '../domain/ranking/selection.ts';
import { figureOf, type Standing, TIE_TOLERANCE } from '../domain/ranking/standings.ts';
import type { RankStability } from '../domain/uncertainty/stability.ts';
import { MEASURE_NAMES } from '../text/choices.ts';
import { formatCount } from '../text/format.ts';
import { jsonHead, type Provenance, type Sheet } from './sheet.ts';

export function rankingSheet(standings: readonly Standing[], { benchmarks }: Selection): Sheet {
  return {
    title: 'Leaderboard',
    columns: [
      { label: 'Rank', decimals: 0 },
      { label: 'Model' },
      { label: MEASURE_NAMES['win-rate'], decimals: 3 },
      { label: MEASURE_NAMES['macro-average'], decimals: 3 },
      { label: 'Benchmarks scored' },
    ],
    rows: standings.map(({ rank, model, winRate, macroAverage, scored }) => [
      rank,
      model.name,
      winRate,
      macroAverage,
      `${formatCount(scored)} of ${formatCount(benchmarks.length)}`,
    ]),
  };
}

/**
 * Marks the best of each measure, and gives the one that ranks its interval. `rows` are the sheet's, which
 * a search may have made fewer than the `pool`'s.
 */
export function annotatedRanking(
  sheet: Sheet,
  rows: readonly Standing[],
  pool: readonly Standing[],
  measure: Measure,
  stability: ReadonlyMap<string, RankStability> | undefined,
): Sheet {
  const ranked = pool.filter(({ rank }) => rank !== undefined);
  const measures = sheet.columns.map(({ label }) => {
    const id = MEASURES.find((one) => MEASURE_NAMES[one] === label);
    return id && { id, isHighest: highestOf(ranked.map((standing) => figureOf(standing, id))) };
  });
  return {
    ...sheet,
    intervalNote: 'Brackets show how much a figure could change with a different set of benchmarks (95% intervals).',
    annotationAt(row, column) {
      const [standing, shown] = [rows[row], measures[column]];
      if (standing?.rank === undefined || !shown) return undefined;
      return {
        isBest: shown.isHighest(figureOf(standing, shown.id)),
        interval: shown.id === measure ? stability?.get(standing.model.id) : undefined,
      };
    },
  };
}

/** Whether a figure is the highest of these, within the tolerance by which ranks tie. Alone, it is best at nothing. */
function highestOf(all: readonly (number | undefined)[]): (figure: number | undefined) => boolean {
  const highest = count(all) > 1 ? max(all, (figure) => figure) : undefined;
  return (figure) => highest !== undefined && figure !== undefined && highest - figure <= TIE_TOLERANCE;
}

export function writeRankingJson(
  standings: readonly Standing[],
  { verdict, contenders }: FirstPlace,
  { benchmarks }: Selection,
  { rank, ties, missing, balance }: Criteria,
  provenance: Provenance,
): string {
  const ranking = {
    ...jsonHead('ranking', provenance),
    method: { rank, ties, missing, balance },
    benchmarks: benchmarks.map(({ id }) => id),
    verdict,
    contenders,
    caveats: provenance.caveats ?? [],
    models: standings.map(({ model, rank, winRate, macroAverage, scored }) => ({
      id: model.id,
      name: model.name,
      rank: rank ?? null,
      winRate: winRate ?? null,
      macroAverage: macroAverage ?? null,
      scored,
      imported: model.importedFrom !== undefined,
    })),
  };
  return `${JSON.stringify(ranking, null, 2)}\n`;
}
