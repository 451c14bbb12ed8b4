import { type ReactNode, useState } from 'react';
import { figureColumn } from '../../components/figure/columns.tsx';
import { Figure } from '../../components/figure/Figure.tsx';
import type { Subset, SubsetCost } from '../../domain/ranking/subset.ts';
import type { Benchmark } from '../../domain/release/release.ts';
import { counted, formatShare, formatTokens } from '../../text/format.ts';
import { linearAxis, logarithmicAxis, rankAxis } from '../../ui/chart/axis.ts';
import { LabelledScatter } from '../../ui/chart/LabelledScatter.tsx';
import { Palette } from '../../ui/Marker.tsx';

export interface Step extends Subset {
  members: Benchmark[];
  tokens: number | undefined;
}

const ONE_LOOK = [{ hue: 0, shape: 0 }];

interface SubsetChartProps {
  steps: Step[];
  cost: SubsetCost;
  onChoose: (step: Step) => void;
  /** Its controls. */
  children: ReactNode;
}

export function SubsetChart({ steps, cost, onChoose, children }: SubsetChartProps): ReactNode {
  const [activeId, setActiveId] = useState<string>();
  const costOf = ({ members, tokens }: Step): number => (cost === 'tokens' ? (tokens ?? 0) : members.length);
  const line = (key: 'heldOut' | 'random'): { x: number; y: number }[] =>
    steps.map((step) => ({ x: costOf(step), y: 100 * step[key] }));
  const [chosen, random] = [line('heldOut'), line('random')];
  const points = steps.map((step, at) => ({
    ...{ id: `${at}`, x: costOf(step), y: 100 * step.heldOut, series: 0, isLabelled: true, priority: at },
    name: cost === 'tokens' ? `${at + 1}` : formatShare(step.heldOut),
    reading: `${counted(at + 1, 'benchmark')}, ${formatShare(step.heldOut)} in the same order`,
  }));
  const columns = [
    figureColumn<Step>(cost === 'tokens' ? 'Tokens' : 'Benchmarks', costOf, 0),
    figureColumn<Step>('Chosen', ({ heldOut }) => heldOut, formatShare),
    figureColumn<Step>('Random', ({ random }) => random, formatShare),
  ];
  return (
    <Figure
      title="How well a few benchmarks order new models"
      subtitle={`The solid line is for chosen benchmarks, and the dashed one for as many picked at random${cost === 'tokens' ? ', whatever those would cost. Each point is labelled with its number of benchmarks' : ''}.`}
      tools={children}
      hint="Choose a point to open its ranking."
      table={{ rows: steps, columns }}
    >
      <Palette value={ONE_LOOK}>
        <LabelledScatter
          {...{ points, activeId }}
          x={
            cost === 'tokens'
              ? logarithmicAxis('Tokens to run one model (log scale)', steps.map(costOf), formatTokens)
              : rankAxis('Benchmarks run', steps.length)
          }
          y={linearAxis('Pairs in the full ranking’s order, %', [100, ...[...chosen, ...random].map(({ y }) => y)])}
          lines={[
            { through: chosen, style: 'solid' },
            { through: random, style: 'dashed' },
          ]}
          onActive={setActiveId}
          onChoose={(id) => onChoose(steps[Number(id)] as Step)}
        />
      </Palette>
    </Figure>
  );
}
