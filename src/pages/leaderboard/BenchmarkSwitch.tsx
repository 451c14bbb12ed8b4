import type { ReactNode } from 'react';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { Segmented } from '../../ui/controls.tsx';

/** For a suite whose authors publish each benchmark on its own: shows one of them, without the filter panel. */
export function BenchmarkSwitch(): ReactNode {
  const { release, selection } = useExplorer();
  const update = useUpdate();
  const { benchmarks, suite } = release;
  if (suite.ranking !== 'separate-scores' || benchmarks.length < 2) return null;
  const [only, ...more] = selection.benchmarks;
  return (
    <Segmented
      label="Benchmark"
      options={{ '': 'Mean score', ...Object.fromEntries(benchmarks.map(({ id, name }) => [id, name])) }}
      value={only && more.length === 0 ? only.id : ''}
      onChange={(id) =>
        update({ benchmarks: id ? [id] : undefined, category: undefined, exclude: [], sort: undefined })
      }
    />
  );
}
