import type { ReactNode } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import type { JobCoverage } from '../../components/context/job-evidence.ts';
import { BenchmarkName } from '../../components/names/names.tsx';
import { ViewButton, ViewLink } from '../../components/page/links.tsx';
import { Section } from '../../components/page/Page.tsx';
import type { AreaCoverage } from '../../domain/coverage/coverage.ts';
import { counted } from '../../text/format.ts';
import { corrected, relatedTo } from '../../text/work-search.ts';
import { JobList } from './JobList.tsx';

const MOST_LISTED = 5;

interface RelatedProps {
  query: string;
  /** The jobs that the query names. */
  found: JobCoverage[];
  jobs: JobCoverage[];
  areas: AreaCoverage[];
}

/** What shares a word with the search. It is offered as a way on, and never ranked. */
export function Related({ query, found, jobs, areas }: RelatedProps): ReactNode {
  const { release, criteria } = useExplorer();
  const known = jobs.map(({ job }) => job);
  const words = `${query} ${corrected(query, known)}`;
  const closest = <Item,>(items: readonly Item[], textOf: (item: Item) => string): Item[] =>
    relatedTo(words, items, textOf).slice(0, MOST_LISTED);

  const filters = closest(
    release.suite.facets.flatMap((facet) => facet.values.map((value) => ({ facet, value }))),
    ({ value }) => value.name,
  )
    .map(({ facet, value }) => ({
      facet,
      value,
      count: release.benchmarks.filter(({ facets }) => facets?.[facet.id]?.includes(value.id)).length,
    }))
    .filter(({ count }) => count > 0);
  // A job's own answer lists its benchmarks, and loose matches beside it would only blur that.
  const isAnswered = found.length > 0;
  const otherJobs = closest(
    jobs.filter(({ job }) => !found.some((one) => (one.job.partOf ?? one.job.id) === (job.partOf ?? job.id))),
    ({ job }) => (isAnswered ? job.name : [job.name, ...job.words].join(' ')),
  ).slice(0, isAnswered ? 3 : MOST_LISTED);
  const benchmarks = isAnswered
    ? []
    : closest(release.benchmarks, ({ name, aliases = [], about }) => [name, ...aliases, about?.summary].join(' '));
  const parts = isAnswered ? [] : closest(areas, ({ area }) => [area.name, ...area.tasks].join(' '));
  if (otherJobs.length + filters.length + benchmarks.length + parts.length === 0) return null;

  return (
    <Section title="Related" subtitle="These share a word with your search. That does not make them a test of it.">
      <div className="related">
        {filters.length > 0 && (
          <Group name="Filters">
            {filters.map(({ facet, value, count }) => (
              <li key={`${facet.id} ${value.id}`}>
                <ViewLink page="benchmarks" change={{ facets: new Map(criteria.facets).set(facet.id, [value.id]) }}>
                  {facet.name}: {value.name}
                </ViewLink>{' '}
                <span className="note">{counted(count, 'benchmark')}</span>
              </li>
            ))}
          </Group>
        )}
        {otherJobs.length > 0 && (
          <div>
            <h3 className="eyebrow">Jobs</h3>
            <JobList jobs={otherJobs} />
          </div>
        )}
        {benchmarks.length > 0 && (
          <Group name="Benchmarks">
            {benchmarks.map((benchmark) => (
              <li key={benchmark.id}>
                <BenchmarkName benchmark={benchmark} /> <div className="note">{benchmark.about?.summary}</div>
              </li>
            ))}
          </Group>
        )}
        {parts.length > 0 && (
          <Group name="Parts of the taxonomy">
            {parts.map(({ area }) => (
              <li key={area.id}>
                <ViewButton className="name-button" change={{ focus: area.id }}>
                  {area.name}
                </ViewButton>
              </li>
            ))}
          </Group>
        )}
      </div>
    </Section>
  );
}

function Group({ name, children }: { name: string; children: ReactNode }): ReactNode {
  return (
    <div>
      <h3 className="eyebrow">{name}</h3>
      <ul className="plain-list related-list">{children}</ul>
    </div>
  );
}
