import { type ReactNode, useMemo } from 'react';
import type { Benchmark } from '../../domain/release/release.ts';
import { formatFigure } from '../../text/format.ts';
import { usefulnessInWords } from '../../text/usefulness.ts';
import { Failure } from '../../ui/Boundary.tsx';
import { useUsefulness } from '../context/analysis.ts';
import { useExplorer } from '../context/explorer.tsx';
import { BenchmarkName } from '../names/names.tsx';
import { Section } from '../page/Page.tsx';

/** Whether a benchmark tells the pool's models apart, and whether the others already say the same. */
export function BenchmarkWorth({ benchmark }: { benchmark: Benchmark }): ReactNode {
  const { release } = useExplorer();
  const { result, failure } = useUsefulness(useMemo(() => [benchmark], [benchmark]));
  if (failure) return <Failure what="this benchmark’s usefulness" error={failure.error} />;
  const usefulness = result?.get(benchmark.id);
  const twin = release.benchmarks.find(({ id }) => id === usefulness?.twin?.id);
  return (
    <Section title="Does it separate the models?">
      <p>{usefulness ? usefulnessInWords(benchmark, usefulness) : 'Checking…'}</p>
      {twin && (
        <p>
          Most similar (correlation {formatFigure(usefulness?.twin?.correlation, 2)}):{' '}
          <BenchmarkName benchmark={twin} />
        </p>
      )}
    </Section>
  );
}
