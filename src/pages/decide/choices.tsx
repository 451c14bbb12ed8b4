import type { ReactNode } from 'react';
import { jobsOf, suiteReference } from '../../catalog/reference.ts';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { MarkedName } from '../../components/names/names.tsx';
import { idsOf, toggled } from '../../domain/collections.ts';
import { evidenceFor, type Job } from '../../domain/coverage/jobs.ts';
import { isAllowed } from '../../domain/decision/shortlist.ts';
import { isRetired } from '../../domain/release/availability.ts';
import { creatorsOf, type Model, slug } from '../../domain/release/release.ts';
import { formatCount } from '../../text/format.ts';
import { LEVEL_NAMES } from '../../text/jobs.ts';
import { plainName } from '../../text/model-names.ts';
import { findJobs } from '../../text/work-search.ts';
import { matches, Option } from '../../ui/controls.tsx';
import { afterPaint } from '../../ui/hooks.ts';
import { Icon } from '../../ui/Icon.tsx';
import { type Choice, Picker, SearchableList } from '../../ui/Picker.tsx';
import { Popover } from '../../ui/Popover.tsx';
import { linkTo } from '../../view/link.ts';
import { useLimits } from './use-decision.ts';

export function JobPicker({ children }: { children: ReactNode }): ReactNode {
  const { release, view } = useExplorer();
  const update = useUpdate();
  const jobs = jobsOf(release).filter(({ id }) => !view.jobs.has(id));
  const choiceOf = (job: Job): Choice => ({ id: job.id, name: job.name, label: <JobLabel job={job} /> });
  // A whole phrase finds its job. Half a word, as it is typed, finds any job that has it.
  const find = (query: string): Choice[] =>
    [
      ...new Set([
        ...findJobs(jobs, query),
        ...jobs.filter(({ name, words }) => [name, ...words].some((phrase) => matches(phrase, query))),
      ]),
    ].map(choiceOf);
  function add(id: string): void {
    // The budget is for a run of the benchmarks, which a job does not use.
    update({ jobs: new Map(view.jobs).set(id, undefined), budget: undefined });
    afterPaint(() => document.querySelector<HTMLElement>(`[data-job="${id}"] input`)?.focus());
  }
  return (
    <span className="job-picker">
      <Picker searchLabel="Find a job" choices={jobs.map(choiceOf)} find={find} onPick={add}>
        {children}
      </Picker>
    </span>
  );
}

/** One job from each group, of those that this view tests directly. */
export function StartingJobs(): ReactNode {
  const { release, view, selection } = useExplorer();
  const tested = jobsOf(release).filter((job) => evidenceFor(job, release, selection).level === 'direct');
  const jobs = tested.filter((job) => job === tested.find(({ group }) => group === job.group));
  if (jobs.length === 0) return null;
  return (
    <div className="stack">
      <h2 className="eyebrow">For example</h2>
      <ul className="plain-list starting-jobs">
        {jobs.map(({ id, name }) => (
          <li key={id}>
            <a href={linkTo(view, { jobs: new Map([[id, undefined]]) })}>{name}</a>
          </li>
        ))}
      </ul>
    </div>
  );
}

function JobLabel({ job }: { job: Job }): ReactNode {
  const { release, selection } = useExplorer();
  const { level } = evidenceFor(job, release, selection);
  return (
    <span>
      {job.name}{' '}
      {suiteReference(release).jobs && level !== 'direct' && <span className="tag">{LEVEL_NAMES[level]}</span>}
    </span>
  );
}

export function AllowedModels(): ReactNode {
  const { pool } = useExplorer().selection;
  const limits = useLimits();
  const count = pool.filter((model) => isAllowed(model, limits)).length;
  return (
    <Popover
      triggerClass="button"
      trigger={
        <>
          Allowed: {count === pool.length ? 'any model' : `${formatCount(count)} of ${formatCount(pool.length)} models`}{' '}
          <Icon name="chevron" />
        </>
      }
    >
      <AllowedList />
    </Popover>
  );
}

/** A ticked maker is kept as the maker, so that it also covers the models of a later release. */
function AllowedList(): ReactNode {
  const { view, selection } = useExplorer();
  const update = useUpdate();
  const { pool } = selection;
  const { creator, allowed, hosting, shutdown } = view;
  const makerOf = (model: Model): string => slug(model.creator ?? '');
  const isByMaker = (model: Model): boolean => creator?.includes(makerOf(model)) ?? false;
  const siblingsOf = (maker: string): string[] => idsOf(pool.filter((model) => makerOf(model) === maker));
  const orNone = (ids: string[]): string[] | undefined => (ids.length > 0 ? ids : undefined);
  const apartFrom = (maker: string): string[] => (allowed ?? []).filter((id) => !siblingsOf(maker).includes(id));

  function toggleModel(model: Model): void {
    const maker = makerOf(model);
    if (!isByMaker(model)) update({ allowed: toggled(allowed, model.id) });
    else
      update({
        creator: toggled(creator, maker),
        allowed: orNone([...apartFrom(maker), ...siblingsOf(maker).filter((id) => id !== model.id)]),
      });
  }

  const isOpenOnly = hosting === 'open-weights';
  return (
    <>
      <span className="shortcuts">
        {creatorsOf(pool).map((name) => (
          <button
            key={name}
            type="button"
            className="button"
            aria-pressed={creator?.includes(slug(name)) ?? false}
            onClick={() => update({ creator: toggled(creator, slug(name)), allowed: orNone(apartFrom(slug(name))) })}
          >
            {name}
          </button>
        ))}
      </span>
      <SearchableList items={pool} searchLabel="Find a model">
        {(model) => (
          <Option
            key={model.id}
            checked={isByMaker(model) || (allowed?.includes(model.id) ?? false)}
            onChange={() => toggleModel(model)}
          >
            <MarkedName model={model} />
          </Option>
        )}
      </SearchableList>
      {(isOpenOnly || pool.some(({ openWeights }) => openWeights !== undefined)) && (
        <Option checked={isOpenOnly} onChange={() => update({ hosting: isOpenOnly ? 'any' : 'open-weights' })}>
          Open weights only, so that we can host it
        </Option>
      )}
      {(shutdown === 'exclude' || pool.some(isRetired)) && (
        <Option
          checked={shutdown === 'exclude'}
          onChange={() => update({ shutdown: shutdown === 'exclude' ? 'allow' : 'exclude' })}
        >
          None past its shutdown date (†)
        </Option>
      )}
      <span className="note">
        {creator || allowed ? (
          <button
            type="button"
            className="text-button"
            onClick={() => update({ creator: undefined, allowed: undefined })}
          >
            Clear the ticks
          </button>
        ) : (
          'With none ticked, any model is allowed.'
        )}
      </span>
    </>
  );
}

export function CurrentModel(): ReactNode {
  const { release, view } = useExplorer();
  const update = useUpdate();
  const current = release.models.find(({ id }) => id === view.current);
  const choices = release.models.map(
    (model): Choice => ({ id: model.id, name: model.name, label: <MarkedName model={model} /> }),
  );
  return (
    <Picker
      searchLabel="Find a model"
      choices={current ? [{ id: '', name: 'None' }, ...choices] : choices}
      onPick={(id) => update({ current: id || undefined })}
    >
      In use: {current ? plainName(current) : 'none'}
    </Picker>
  );
}
