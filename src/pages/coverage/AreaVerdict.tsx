import { type ReactNode, useMemo } from 'react';
import { useFirstPlace } from '../../components/context/analysis.ts';
import { useExplorer } from '../../components/context/explorer.tsx';
import { NameList } from '../../components/names/names.tsx';
import { ViewLink } from '../../components/page/links.tsx';
import type { AreaCoverage } from '../../domain/coverage/coverage.ts';
import { subset } from '../../domain/ranking/selection.ts';
import { rankModels } from '../../domain/ranking/standings.ts';
import type { Benchmark } from '../../domain/release/release.ts';
import { isInGroup } from '../../domain/release/taxonomy.ts';
import { firstPlaceHeadline } from '../../text/first-place.ts';
import { counted, listed } from '../../text/format.ts';

/** Who is first in one area, on how much evidence, and the way to rank on it. */
export function AreaVerdict({ coverage: { area, selected, filteredOut } }: { coverage: AreaCoverage }): ReactNode {
  const { criteria, selection } = useExplorer();
  const part = useMemo(() => subset(selection, (benchmark) => isInGroup(benchmark, area.id)), [selection, area.id]);
  const status = useFirstPlace(part);
  if (selected.length === 0) {
    return (
      <p>
        <strong>No benchmark in this view.</strong>{' '}
        {filteredOut.length > 0 && (
          <>
            Your filters leave out <NameList subjects={filteredOut} />
          </>
        )}
      </p>
    );
  }
  const evidence = selected.length === 1 ? 'a single benchmark' : counted(selected.length, 'benchmark');
  const headline = firstPlaceHeadline(rankModels(part, criteria), status, criteria.rank, evidence);
  return (
    <p>
      {headline ?? `Measured by ${evidence}, with too few scores to rank`}
      {headline?.endsWith('…') ? '' : '.'} <ProblemsOf benchmarks={selected} />{' '}
      <ViewLink className="screen-only" page="leaderboard" change={{ category: [area.id] }}>
        Rank on this<span className="visually-hidden">: {area.name}</span>
      </ViewLink>
    </p>
  );
}

/** So few benchmarks stand behind these rankings that a known problem with one belongs beside the verdict. */
export function ProblemsOf({ benchmarks }: { benchmarks: readonly Benchmark[] }): ReactNode {
  const titles = new Set(benchmarks.flatMap(({ problems = [] }) => problems.map(({ title }) => title)));
  return [...titles].map((title) => {
    const named = benchmarks.filter(({ problems }) => problems?.some((problem) => problem.title === title));
    return (
      <span key={title} className="known-problem">
        Known problem with {listed(named.map(({ name }) => name))}: {title}.{' '}
      </span>
    );
  });
}
