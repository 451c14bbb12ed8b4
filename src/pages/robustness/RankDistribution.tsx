import { max, range } from 'd3-array';
import type { ReactNode } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import { figureColumn, modelColumn } from '../../components/figure/columns.tsx';
import { Figure } from '../../components/figure/Figure.tsx';
import { featured } from '../../components/figure/featured.ts';
import { ModelName } from '../../components/names/names.tsx';
import type { Standing } from '../../domain/ranking/standings.ts';
import { DRAWS } from '../../domain/uncertainty/resampling.ts';
import type { RankStability } from '../../domain/uncertainty/stability.ts';
import { formatCount, formatShare } from '../../text/format.ts';
import { formatRange } from '../../text/redraws.ts';
import { rankAxis } from '../../ui/chart/axis.ts';
import { Block, RowPlot } from '../../ui/chart/RowPlot.tsx';
import { useSeriesColour } from '../../ui/Marker.tsx';

interface RankDistributionProps {
  ranked: Standing[];
  /** Undefined while it is computed. */
  stability: Map<string, RankStability> | undefined;
}

const LEADERS_SHOWN = 12;
const MOST_RANK_COLUMNS = 100;

export function RankDistribution({ ranked, stability }: RankDistributionProps): ReactNode {
  const shown = featured(ranked, useExplorer().view.compare, LEADERS_SHOWN);
  const seriesColour = useSeriesColour();
  const of = ({ model }: Standing): RankStability | undefined => stability?.get(model.id);
  const bars = shown.flatMap((standing) => [...(of(standing)?.distribution ?? [])]);
  const lowest = bars.reduce((worst, [rank]) => Math.max(worst, rank), shown.length);
  const tallest = max(bars, ([, share]) => share) ?? 0;
  const shareAt = (rank: number) => (row: Standing) => of(row) && (of(row)?.distribution.get(rank) ?? 0);
  const ranks = range(1, Math.min(ranked.length, MOST_RANK_COLUMNS) + 1);
  const columns = [
    modelColumn<Standing>(),
    figureColumn<Standing>('95% range, best', (row) => of(row)?.best, 0),
    figureColumn<Standing>('95% range, worst', (row) => of(row)?.worst, 0),
    figureColumn<Standing>('Comes first', (row) => of(row)?.firstShare, formatShare),
    ...ranks.map((rank) => figureColumn(`At rank ${rank}`, shareAt(rank), formatShare)),
  ];
  return (
    <Figure
      isRanking
      isWaiting={!stability}
      title="How the ranks could change with a different set of benchmarks"
      subtitle="The taller a bar, the more often that model ends at that rank."
      table={{ rows: ranked, columns }}
      note={`We drew a random set of these benchmarks ${formatCount(DRAWS)} times, allowing repeats, and ranked the models each time. Likely ranks are those of 95% of the draws. This leaves out chance within each benchmark.${shown.length < ranked.length ? ` Of ${formatCount(ranked.length)} models, the leaders and any that you compare are drawn.` : ''}`}
    >
      <RowPlot
        axis={rankAxis('Rank', lowest)}
        lanes={3}
        hasGrid={false}
        noteHeading="Likely ranks · how often first"
        rows={shown.map((standing) => ({
          id: standing.model.id,
          label: <ModelName model={standing.model} />,
          marks: [...(of(standing)?.distribution ?? [])].map(([rank, share]) => (
            <Block key={rank} at={rank} height={share / tallest} colour={seriesColour(standing.model.row)} />
          )),
          note: stability ? `${formatRange(of(standing))} · ${formatShare(of(standing)?.firstShare)}` : '…',
        }))}
      />
    </Figure>
  );
}
