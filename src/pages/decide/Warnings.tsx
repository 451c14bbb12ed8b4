import { Fragment, type ReactNode, useMemo } from 'react';
import { formatScore } from '../../domain/format.ts';
import type { RankStability } from '../../domain/stability.ts';
import { type Warning, warningsFor } from '../../domain/warnings.ts';
import { useExplorer } from '../../parts/explorer.ts';
import { BenchmarkName } from '../../parts/names.tsx';
import { Section } from '../../parts/Page.tsx';
import { LeaveOut, ProblemText } from '../../parts/problems.tsx';
import { firstPlacesSentence, isFirstSettled } from '../../parts/stability-words.ts';
import { Icon } from '../../ui/Icon.tsx';

const MOST_POOR = 4;

export function Warnings({ stability }: { stability: Map<string, RankStability> | undefined }): ReactNode {
  const { selection, standings } = useExplorer();
  const warnings = useMemo(() => warningsFor(selection), [selection]);
  const isUnsettled = stability && isFirstSettled(standings, stability) === false;
  if (warnings.length === 0 && !isUnsettled) return null;
  return (
    <Section title="Before you rely on this">
      <ul className="ruled-list warnings">
        {isUnsettled && (
          <li>
            <Icon name="warning" />
            <p>
              <strong>First place in the pool is not settled.</strong> {firstPlacesSentence(standings, stability)}
            </p>
          </li>
        )}
        {warnings.map((warning) => (
          <li key={warning.kind === 'known-problem' ? warning.benchmark.id : warning.kind}>
            <Icon name="warning" />
            <p>{wordsFor(warning)}</p>
            {warning.kind === 'known-problem' && <LeaveOut benchmark={warning.benchmark} />}
          </li>
        ))}
      </ul>
    </Section>
  );
}

const PLAIN = {
  'one-benchmark': ['One benchmark only.', 'The whole ranking rests on a single dataset, so it has no rank range.'],
  'jury-only': ['Jury scores only.', 'Every score is a rating by language models, with no automatic check beside it.'],
  'private-only': ['Private data only.', 'You cannot rerun any of these benchmarks to check them.'],
};

function wordsFor(warning: Warning): ReactNode {
  if (warning.kind === 'known-problem') {
    return warning.benchmark.problems?.map((problem) => (
      <ProblemText key={problem.title} problem={problem} about={warning.benchmark} />
    ));
  }
  if (warning.kind !== 'poor-best') {
    const [title, text] = PLAIN[warning.kind];
    return (
      <>
        <strong>{title}</strong> {text}
      </>
    );
  }
  const more = warning.results.length - MOST_POOR;
  return (
    <>
      <strong>Even the best score is poor,</strong> in the worse half of its scale:{' '}
      {warning.results.slice(0, MOST_POOR).map(({ benchmark, best }, index) => (
        <Fragment key={benchmark.id}>
          {index > 0 && '; '}
          <BenchmarkName benchmark={benchmark} /> tops out at {formatScore(benchmark, best)}
          {benchmark.metric && ` (${benchmark.metric})`}
        </Fragment>
      ))}
      {more > 0 && `; and ${more} more`}.
    </>
  );
}
