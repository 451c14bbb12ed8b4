import { groups } from 'd3-array';
import type { ReactNode } from 'react';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { withEntry } from '../../domain/collections.ts';
import type { DecidedJob } from '../../domain/decision/decision.ts';
import { type Benchmark, slug } from '../../domain/release/release.ts';
import { counted } from '../../text/format.ts';
import { findJobs } from '../../text/work-search.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Picker } from '../../ui/Picker.tsx';

/** Among more, a like name is a poor guide, and the picker has a search. */
const MOST_SEARCHED = 50;

/** Criteria rated on the same cases are one test, and are tied to a job together. */
function testsIn(benchmarks: readonly Benchmark[]): { id: string; name: string; benchmarks: readonly Benchmark[] }[] {
  return groups(benchmarks, ({ caseSet, name }) => caseSet ?? name).map(([name, members]) => ({
    id: name,
    name: members.length > 1 ? `${name} (${counted(members.length, 'criterion', 'criteria')})` : name,
    benchmarks: members,
  }));
}

/** Which of the user's results test this job. Only they can say. */
export function OwnResults(props: { job: DecidedJob; untied: readonly Benchmark[] }): ReactNode {
  const { id, job, own } = props.job;
  const { view } = useExplorer();
  const update = useUpdate();
  if (!job || (!own && props.untied.length === 0)) return null;
  const tie = (benchmarks: readonly Benchmark[] = []): void =>
    update({
      tied: new Map([...view.tied, ...benchmarks.map((one) => [one.id, id] as const)]),
      basis: withEntry(view.basis, id, undefined),
    });
  const untie = (benchmarks: readonly Benchmark[]): void =>
    update({ tied: new Map([...view.tied].filter(([tied]) => !benchmarks.some((one) => one.id === tied))) });

  const tests = testsIn(props.untied);
  const namesakes = tests
    .slice(0, MOST_SEARCHED)
    .filter((test) => `-${slug(test.id)}-`.includes(`-${id}-`) || findJobs([job], test.id).length > 0);
  const likely = namesakes.length > 0 ? namesakes : view.jobs.size === 1 && !own ? tests : [];
  const [first, second] = likely;
  return (
    <div className={own ? 'cluster smaller' : 'cluster panel asking'}>
      <span>
        {own
          ? 'Your results on this job:'
          : 'Do your own results test this job? Their scores are not used until you say.'}
      </span>
      {testsIn(own?.selection.benchmarks ?? []).map(({ name, benchmarks }) => (
        <button
          key={name}
          type="button"
          className="chip"
          aria-label={`Stop using ${name} for ${job.name}`}
          onClick={() => untie(benchmarks)}
        >
          {name} <Icon name="close" />
        </button>
      ))}
      {first && (
        <button type="button" className="button primary" onClick={() => tie(likely.flatMap((test) => test.benchmarks))}>
          {second
            ? `Use all ${likely.length} ${namesakes.length > 0 ? 'that are named for it' : 'of them'}`
            : `Use ${first.name}`}
        </button>
      )}
      {tests.length > (first && !second ? 1 : 0) && (
        <Picker
          label={`Choose your results for ${job.name}`}
          searchLabel="Find a benchmark"
          choices={tests}
          onPick={(picked) => tie(tests.find((test) => test.id === picked)?.benchmarks)}
        >
          {own ? 'Add more' : 'Choose'}
        </Picker>
      )}
    </div>
  );
}
