import { type ReactNode, useMemo } from 'react';
import { CostChart } from '../../components/charts/CostChart.tsx';
import { DateChart } from '../../components/charts/DateChart.tsx';
import { useExplorer } from '../../components/context/explorer.tsx';
import type { FirstPlaceStatus } from '../../text/first-place.ts';
import { MeasuresChart } from './MeasuresChart.tsx';

export function Charts({ firstPlace }: { firstPlace: FirstPlaceStatus }): ReactNode {
  const { release, selection, standings } = useExplorer();
  const ranked = useMemo(() => standings.filter(({ rank }) => rank !== undefined), [standings]);
  // On one benchmark the two measures must agree, and a suite that is ranked by score has no use for a win rate.
  const hasTwoMeasures = selection.benchmarks.length > 1 && !release.suite.ranking;
  return (
    <div className="page">
      {hasTwoMeasures && <MeasuresChart ranked={ranked} firstPlace={firstPlace} />}
      <CostChart firstPlace={firstPlace} />
      <DateChart />
    </div>
  );
}
