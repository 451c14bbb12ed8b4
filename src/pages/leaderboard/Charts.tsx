import { type ReactNode, useMemo } from 'react';
import { formatCount } from '../../domain/format.ts';
import { leadSentence, scopeOf } from '../../domain/lead.ts';
import { MEASURE_NAMES } from '../../domain/words.ts';
import { useExplorer } from '../../parts/explorer.ts';
import { featured } from '../../parts/featured.ts';
import { RankingBars } from '../../parts/RankingBars.tsx';
import { CostChart } from './CostChart.tsx';
import { MeasuresChart } from './MeasuresChart.tsx';

const MOST_BARS = 12;

export function Charts(): ReactNode {
  const { release, view, criteria, selection, standings } = useExplorer();
  const ranked = useMemo(() => standings.filter(({ rank }) => rank !== undefined), [standings]);
  const bars = featured(ranked, view.compare, MOST_BARS);
  return (
    <div className="page">
      <div className="side-by-side">
        <MeasuresChart ranked={ranked} />
        <CostChart />
      </div>
      <RankingBars
        title={`The ranking by ${MEASURE_NAMES[criteria.rank].toLowerCase()}`}
        subtitle={`${leadSentence(standings, scopeOf(release, criteria, selection), criteria)}.`}
        note={
          bars.length < standings.length
            ? `${bars.length} of ${formatCount(standings.length)} models are drawn.`
            : undefined
        }
        rows={bars}
      />
    </div>
  );
}
