import { type ReactNode, useMemo } from 'react';
import type { Benchmark } from '../../domain/release/release.ts';
import { formatFigure } from '../../text/format.ts';
import { agreementInWords, separationInWords, smallPoolCaution } from '../../text/usefulness.ts';
import { Failure } from '../../ui/Boundary.tsx';
import { FactList } from '../../ui/surfaces.tsx';
import { useUsefulness } from '../context/analysis.ts';
import { useExplorer } from '../context/explorer.tsx';
import { BenchmarkName } from '../names/names.tsx';
import { Section } from '../page/Page.tsx';

/** Whether a benchmark tells the pool's models apart, and whether the others already say the same. */
export function BenchmarkWorth({ benchmark }: { benchmark: Benchmark }): ReactNode {
  const { release } = useExplorer();
  const { result, failure } = useUsefulness(useMemo(() => [benchmark], [benchmark]));
  const usefulness = result?.get(benchmark.id);
  const { agreement, twin, scored = 0 } = usefulness ?? {};
  const nearest = release.benchmarks.find(({ id }) => id === twin?.id);
  return (
    <Section title="Does it separate the models?">
      {failure && <Failure what="this benchmark’s usefulness" error={failure.error} />}
      {!result && !failure && <p className="soft">Checking…</p>}
      {usefulness && (
        <FactList
          facts={[
            { label: 'Range of scores', value: separationInWords(benchmark, usefulness) },
            {
              label: 'Agreement',
              value:
                agreement !== undefined &&
                `${agreementInWords(agreement)}: a rank correlation of ${formatFigure(agreement, 2)}. ${smallPoolCaution(scored)}`,
            },
            {
              label: 'Most similar',
              value: nearest && (
                <>
                  <BenchmarkName benchmark={nearest} isBrief />, with a rank correlation of{' '}
                  {formatFigure(twin?.correlation, 2)}
                </>
              ),
            },
          ]}
        />
      )}
    </Section>
  );
}
