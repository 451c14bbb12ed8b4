import { type ReactNode, useEffect, useRef } from 'react';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { BenchmarkName } from '../../components/names/names.tsx';
import { SourceLink } from '../../components/names/SourceLink.tsx';
import { Section } from '../../components/page/Page.tsx';
import type { AreaCoverage } from '../../domain/coverage/coverage.ts';
import type { Benchmark } from '../../domain/release/release.ts';
import { ACCESS_NAMES, GRADER_NAMES } from '../../text/choices.ts';
import { FactList } from '../../ui/surfaces.tsx';
import { AreaVerdict } from './AreaVerdict.tsx';

const MOST_DESCRIBED = 60;

/** The drill-down. It takes the focus when it opens, and hands it back to the map. */
export function AreaDetails({ areas }: { areas: AreaCoverage[] }): ReactNode {
  const update = useUpdate();
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => {
    top.current?.focus({ preventScroll: true });
    top.current?.scrollIntoView({ block: 'start' });
  }, []);
  function backToTile(id: string): void {
    document.getElementById(`tile-${id}`)?.focus();
    update({ focus: undefined });
  }

  return (
    <div ref={top} tabIndex={-1} className="page">
      {areas.map((coverage) => (
        <Section
          key={coverage.area.id}
          title={coverage.area.name}
          subtitle={coverage.area.id !== coverage.category.id && coverage.category.name}
          tools={
            <button type="button" className="button" onClick={() => backToTile(coverage.area.id)}>
              Back to the map
            </button>
          }
        >
          <AreaVerdict coverage={coverage} />
          <AreaEvidence coverage={coverage} />
        </Section>
      ))}
    </div>
  );
}

function AreaEvidence({ coverage: { area, selected, filteredOut } }: { coverage: AreaCoverage }): ReactNode {
  const { release } = useExplorer();
  const { taskProvenance } = release.suite;
  const all = [...selected, ...filteredOut];
  return (
    <div className="cluster area-evidence">
      <div className="stack">
        <h3 className="eyebrow">{release.source ? 'Benchmarks that the authors map here' : 'Benchmarks'}</h3>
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
        <div className="stack task-list">
          <h3 className="eyebrow">Tasks: model-labelled grouping</h3>
          <ul className="stack">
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
    <li className="stack">
      <div className="cluster">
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
          { label: 'Does not establish', value: about?.limit },
        ]}
      />
    </li>
  );
}
