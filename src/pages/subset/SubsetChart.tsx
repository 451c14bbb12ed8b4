import { type ReactNode, useState } from 'react';
import type { Subset, SubsetCost } from '../../domain/ranking/subset.ts';
import type { Benchmark } from '../../domain/release/release.ts';
import { counted, formatShare, formatTokens } from '../../text/format.ts';
import { linearAxis, logarithmicAxis, rankAxis } from '../../ui/chart/axis.ts';
import { LabelledScatter } from '../../ui/chart/LabelledScatter.tsx';
import { Palette } from '../../ui/Marker.tsx';

export interface Step extends Subset {
  members: Benchmark[];
  /** The one that it adds. */
  benchmark: Benchmark;
  tokens: number | undefined;
}

const ONE_LOOK = [{ hue: 0, shape: 0 }];

interface SubsetChartProps {
  steps: Step[];
  cost: SubsetCost;
  onChoose: (step: Step) => void;
}

export function SubsetChart({ steps, cost, onChoose }: SubsetChartProps): ReactNode {
  const [activeId, setActiveId] = useState<string>();
  const costOf = ({ members, tokens }: Step): number => (cost === 'tokens' ? (tokens ?? 0) : members.length);
  const points = steps.map((step, at) => ({
    ...{ id: `${at}`, x: costOf(step), y: 100 * step.heldOut, series: 0, isLabelled: true, priority: at },
    name: cost === 'tokens' ? `${at + 1}` : formatShare(step.heldOut),
    reading: `${counted(at + 1, 'benchmark')}, ${formatShare(step.heldOut)} in the same order`,
  }));
  const random = steps.map((step) => ({ x: costOf(step), y: 100 * step.random }));
  return (
    <Palette value={ONE_LOOK}>
      <LabelledScatter
        {...{ points, activeId }}
        x={
          cost === 'tokens'
            ? logarithmicAxis('Tokens to run one model (log scale)', steps.map(costOf), formatTokens)
            : rankAxis('Benchmarks run', steps.length)
        }
        y={linearAxis('Pairs of models in the same order, %', [100, ...[...points, ...random].map(({ y }) => y)])}
        lines={[
          { through: points, style: 'solid' },
          { through: random, style: 'dashed' },
        ]}
        onActive={setActiveId}
        onChoose={(id) => onChoose(steps[Number(id)] as Step)}
      />
    </Palette>
  );
}
