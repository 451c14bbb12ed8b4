import type { ReactNode } from 'react';
import { CostChart } from './CostChart.tsx';
import { MeasuresChart } from './MeasuresChart.tsx';

export function Charts(): ReactNode {
  return (
    <div className="side-by-side">
      <MeasuresChart />
      <CostChart />
    </div>
  );
}
