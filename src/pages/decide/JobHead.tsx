import { type ReactNode, useMemo } from 'react';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { withEntry } from '../../domain/collections.ts';
import type { DecidedJob } from '../../domain/decision/decision.ts';
import { type Benchmark, slug } from '../../domain/release/release.ts';
import { groundOf, publishedReason, tokensInWords } from '../../text/decision.ts';
import { findJobs } from '../../text/work-search.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Picker } from '../../ui/Picker.tsx';
import { Popover } from '../../ui/Popover.tsx';
import { linkTo } from '../../view/link.ts';
import { LARGEST_COUNT } from '../../view/parameters.ts';
import { onPage } from '../../view/view.ts';
import { AmountField } from './AmountField.tsx';

/** Among more, a like name is a poor guide, and the picker has a search. */
const MOST_SEARCHED = 50;

interface JobHeadProps {
  job: DecidedJob;
  isMapped: boolean;
  untied: readonly Benchmark[];
  onEdit: () => void;
}

/** A job's name, how well it is tested, and what the user knows of it. */
export function JobHead({ job, isMapped, untied, onEdit }: JobHeadProps): ReactNode {
  const { view } = useExplorer();
  const update = useUpdate();
  const { id, name } = job.evidence.job;
  /** Criteria rated on the same cases are tied together. */
  function tie(picked: string): void {
    const { caseSet } = untied.find((one) => one.id === picked) ?? {};
    const criteria = untied.filter((one) => one.id === picked || (caseSet && one.caseSet === caseSet));
    update({ tied: new Map([...view.tied, ...criteria.map((one) => [one.id, id] as const)]) });
  }
  const asked = job.evidence.job;
  const namesake = useMemo(
    () =>
      untied
        .slice(0, MOST_SEARCHED)
        .find((one) => `-${slug(one.name)}-`.includes(`-${asked.id}-`) || findJobs([asked], one.name).length > 0),
    [untied, asked],
  );
  const remove = (): void => {
    const jobs = new Map(view.jobs);
    jobs.delete(id);
    update({
      jobs,
      importance: withEntry(view.importance, id, undefined),
      tokens: withEntry(view.tokens, id, undefined),
      tied: new Map([...view.tied].filter(([, other]) => other !== id)),
    });
  };
  return (
    <div className="job-head" data-job={id}>
      <strong>{name}</strong>
      <button type="button" className="button quiet" aria-label={`Remove ${name}`} onClick={remove}>
        <Icon name="close" />
      </button>
      <div className={job.deciding && job.deciding.ground !== 'proxy' ? 'soft' : 'thin'}>
        <Popover trigger={groundOf(job, isMapped)} triggerClass="term">
          {job.own && <span>You tied your own benchmarks to this job. As for the published ones:</span>}
          <span>{publishedReason(job, isMapped)}</span>
          {isMapped && <a href={linkTo(view, { ...onPage('coverage'), search: name })}>See the evidence</a>}
        </Popover>
      </div>
      {job.advice && (
        <div className="volume">
          <AmountField
            label={`Requests a month: ${name}`}
            placeholder="Requests"
            value={job.load.requests}
            most={LARGEST_COUNT}
            onChange={(requests) => update({ jobs: new Map(view.jobs).set(id, requests) }, `requests of ${id}`)}
          />
          <span className="soft" aria-hidden="true">
            a month
          </span>
          <button type="button" className="text-button tokens" aria-haspopup="dialog" onClick={onEdit}>
            Tokens: {tokensInWords(job.load)}
          </button>
        </div>
      )}
      {(job.own || untied.length > 0) && (
        <div className="shortcuts">
          {job.own?.selection.benchmarks
            .filter((one) => view.tied.get(one.id) === id)
            .map((benchmark) => (
              <button
                key={benchmark.id}
                type="button"
                className="chip"
                aria-label={`Untie ${benchmark.name} from ${name}`}
                onClick={() => update({ tied: withEntry(view.tied, benchmark.id, undefined) })}
              >
                {benchmark.criterion ?? benchmark.name} <Icon name="close" />
              </button>
            ))}
          {namesake && (
            <button
              type="button"
              className="button"
              aria-label={`Use ${namesake.caseSet ?? namesake.name} for ${name}`}
              onClick={() => tie(namesake.id)}
            >
              Use “{namesake.caseSet ?? namesake.name}”
            </button>
          )}
          {untied.length > (namesake ? 1 : 0) && (
            <Picker
              label={`Use your benchmark for ${name}`}
              searchLabel="Find a benchmark"
              choices={untied}
              onPick={tie}
            >
              {namesake ? 'Use another' : 'Use your benchmark'}
            </Picker>
          )}
        </div>
      )}
    </div>
  );
}
