import { type ReactNode, useMemo } from 'react';
import { useFirstPlace } from '../../components/context/analysis.ts';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { BenchmarkName } from '../../components/names/names.tsx';
import { SourceLink } from '../../components/names/SourceLink.tsx';
import { ViewLink } from '../../components/page/links.tsx';
import { Section } from '../../components/page/Page.tsx';
import type { AreaCoverage } from '../../domain/coverage/coverage.ts';
import { subset } from '../../domain/ranking/selection.ts';
import { rankModels } from '../../domain/ranking/standings.ts';
import type { Benchmark } from '../../domain/release/release.ts';
import { isInGroup } from '../../domain/release/taxonomy.ts';
import { ACCESS_NAMES, GRADER_NAMES } from '../../text/choices.ts';
import { firstPlaceHeadline } from '../../text/first-place.ts';
import { counted } from '../../text/format.ts';
import { problemsSentence } from '../../text/jobs.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { FactList } from '../../ui/surfaces.tsx';

const MOST_DESCRIBED = 60;

/** One box of the map, or all those of a category. */
export function AreaDetails({ areas }: { areas: AreaCoverage[] }): ReactNode {
  const update = useUpdate();
  return (
    <Dialog title={areas[0]?.category.name ?? ''} onClose={() => update({ focus: undefined })}>
      {areas.map((coverage) => (
        <Section
          key={coverage.area.id}
          title={coverage.area.id === coverage.category.id ? 'How it is tested' : coverage.area.name}
        >
          <AreaVerdict {...coverage} />
          <AreaEvidence {...coverage} />
        </Section>
      ))}
    </Dialog>
  );
}

/** Who is first in one area, on how much evidence, and the way to rank on it. */
function AreaVerdict({ area, selected }: AreaCoverage): ReactNode {
  const { criteria, selection } = useExplorer();
  const part = useMemo(() => subset(selection, (benchmark) => isInGroup(benchmark, area.id)), [selection, area.id]);
  const status = useFirstPlace(part);
  if (selected.length === 0) return <p>No benchmark in this view tests it.</p>;
  const evidence = selected.length === 1 ? 'a single benchmark' : counted(selected.length, 'benchmark');
  const headline = firstPlaceHeadline(rankModels(part, criteria), status, criteria.rank, evidence);
  return (
    <p>
      {headline?.replace(/[^…]$/, '$&.') ?? `Measured by ${evidence}, with too few scores to rank.`}{' '}
      <span className="warning">{problemsSentence(selected)}</span>{' '}
      <ViewLink className="screen-only" page="leaderboard" change={{ category: [area.id] }}>
        Rank on this<span className="visually-hidden">: {area.name}</span>
      </ViewLink>
    </p>
  );
}

function AreaEvidence({ area, selected, filteredOut }: AreaCoverage): ReactNode {
  const { release } = useExplorer();
  const { taskProvenance } = release.suite;
  const all = [...selected, ...filteredOut];
  return (
    <div className="stack">
      <div className="stack">
        <h3 className="eyebrow">{release.source ? 'Benchmarks that the authors place here' : 'Benchmarks'}</h3>
        <ul className="ruled-list">
          {all.slice(0, MOST_DESCRIBED).map((benchmark) => (
            <BenchmarkEntry key={benchmark.id} benchmark={benchmark} isFilteredOut={filteredOut.includes(benchmark)} />
          ))}
          {all.length > MOST_DESCRIBED && (
            <li className="soft">The Benchmarks page has the other {all.length - MOST_DESCRIBED}.</li>
          )}
        </ul>
      </div>
      {area.tasks.length > 0 && (
        <div className="panel stack smaller">
          <h3 className="eyebrow">Clinical tasks, in a model-labelled grouping</h3>
          <ul className="plain-list stack tight">
            {area.tasks.map((task) => {
              const nearest = all.filter(({ nearestTask }) => nearestTask === task).map(({ name }) => name);
              return (
                <li key={task}>
                  {task} {nearest.length > 0 && <div className="note">Nearest task for {nearest.join(', ')}</div>}
                </li>
              );
            })}
          </ul>
          <p className="note">
            {taskProvenance?.note ?? 'This grouping and the nearest tasks do not show which tasks are tested.'}{' '}
            <SourceLink id={taskProvenance?.source} />
          </p>
        </div>
      )}
    </div>
  );
}

function BenchmarkEntry({ benchmark, isFilteredOut }: { benchmark: Benchmark; isFilteredOut: boolean }): ReactNode {
  const { about, access, grader, metric } = benchmark;
  return (
    <li className="stack tightest">
      <div className="cluster tight">
        <strong>
          <BenchmarkName benchmark={benchmark} />
        </strong>
        {access && <span className="tag">{ACCESS_NAMES[access]}</span>}
        {grader && <span className="tag">{GRADER_NAMES[grader]}</span>}
        {isFilteredOut && <span className="tag">Filtered out</span>}
      </div>
      <FactList
        facts={[
          { label: 'Task', value: !about?.input && about?.summary },
          { label: 'Input', value: about?.input },
          { label: 'Output', value: about?.output },
          { label: 'Metric', value: metric },
          { label: 'Its limit', value: about?.limit },
        ]}
      />
    </li>
  );
}
