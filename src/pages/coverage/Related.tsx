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
  const closest = <Item,>(items: readonly Item[], textsOf: (item: Item) => (string | undefined)[]): Item[] =>
    relatedTo(words, items, (item) => textsOf(item).join(' ')).slice(0, MOST_LISTED);

  // A job's own answer lists its benchmarks, and loose matches beside it would only blur that.
  const isAnswered = found.length > 0;
  const otherJobs = closest(
    jobs.filter(({ job }) => !found.some((one) => (one.job.partOf ?? one.job.id) === (job.partOf ?? job.id))),
    ({ job }) => [job.name, ...(isAnswered ? [] : job.words)],
  ).slice(0, isAnswered ? 3 : MOST_LISTED);
  const facetValues = release.suite.facets.flatMap((facet) => facet.values.map((value) => ({ facet, value })));
  const filters = closest(facetValues, ({ value }) => [value.name]).flatMap(({ facet, value }) => {
    const count = release.benchmarks.filter(({ facets }) => facets?.[facet.id]?.includes(value.id)).length;
    if (count === 0) return [];
    return (
      <li key={`${facet.id} ${value.id}`}>
        <ViewLink page="benchmarks" change={{ facets: new Map(criteria.facets).set(facet.id, [value.id]) }}>
          {facet.name}: {value.name}
        </ViewLink>{' '}
        <span className="note">{counted(count, 'benchmark')}</span>
      </li>
    );
  });
  const benchmarks = closest(isAnswered ? [] : release.benchmarks, ({ name, aliases = [], about }) => [
    name,
    ...aliases,
    about?.summary,
  ]).map((benchmark) => (
    <li key={benchmark.id}>
      <BenchmarkName benchmark={benchmark} /> <div className="note">{benchmark.about?.summary}</div>
    </li>
  ));
  const categories = closest(isAnswered ? [] : areas, ({ area }) => [area.name, ...area.tasks]).map(({ area }) => (
    <li key={area.id}>
      <ViewButton change={{ focus: area.id }}>{area.name}</ViewButton>
    </li>
  ));
  const lists = Object.entries({ Filters: filters, Benchmarks: benchmarks, Categories: categories }).filter(
    ([, items]) => items.length > 0,
  );
  if (otherJobs.length + lists.length === 0) return null;
  return (
    <Section title="Related" subtitle="These share a word with your search. That does not make them a test of it.">
      <div className="tiles">
        {otherJobs.length > 0 && (
          <div>
            <h3 className="eyebrow">Jobs</h3>
            <JobList jobs={otherJobs} />
          </div>
        )}
        {lists.map(([name, items]) => (
          <div key={name} className="stack tightest">
            <h3 className="eyebrow">{name}</h3>
            <ul className="plain-list stack tight smaller">{items}</ul>
          </div>
        ))}
      </div>
    </Section>
  );
}
