import { groupSort } from 'd3-array';
import type { ReactNode } from 'react';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import type { JobCoverage } from '../../components/context/job-evidence.ts';
import { MarkedName } from '../../components/names/names.tsx';
import { ViewButton, ViewLink } from '../../components/page/links.tsx';
import { toggled } from '../../domain/collections.ts';
import { countModels, coverageLevel, isOnSale } from '../../domain/coverage/across.ts';
import type { Job } from '../../domain/coverage/jobs.ts';
import { identityOf, isNamed, type Limits, mayBeAdvised } from '../../domain/decision/limits.ts';
import { isCurrent } from '../../domain/release/availability.ts';
import { type Model, slug } from '../../domain/release/release.ts';
import { availabilityWarning } from '../../text/age.ts';
import { limitsInWords } from '../../text/decision-evidence.ts';
import { COVERAGE_NAMES } from '../../text/jobs.ts';
import { plainName } from '../../text/model-names.ts';
import { findJobs } from '../../text/work-search.ts';
import { matches, Option } from '../../ui/controls.tsx';
import { afterPaint } from '../../ui/hooks.ts';
import { Icon } from '../../ui/Icon.tsx';
import { type Choice, Picker, SearchableList } from '../../ui/Picker.tsx';
import { Popover } from '../../ui/Popover.tsx';
import type { View } from '../../view/view.ts';
import type { Roster } from './use-decision.ts';

/** The budget is for a run of the benchmarks, which a job does not use. */
function withJob({ jobs }: View, id: string): Partial<View> {
  return { jobs: new Map(jobs).set(id, undefined), budget: undefined };
}

export function JobPicker({ coverage, children }: { coverage: JobCoverage[]; children: ReactNode }): ReactNode {
  const { view } = useExplorer();
  const update = useUpdate();
  const jobs = coverage.map(({ job }) => job).filter(({ id }) => !view.jobs.has(id));
  function choiceOf({ id, name }: Job): Choice {
    const sources = coverage.find(({ job }) => job.id === id)?.sources ?? [];
    const level = coverageLevel(sources);
    const tag = sources.length > 0 && (level === 'proxy' || level === 'none') && COVERAGE_NAMES[level];
    const label = (
      <span>
        {name} <span className="note">{tag}</span>
      </span>
    );
    return { id, name, label };
  }
  // A whole phrase finds its job. Half a word, as it is typed, finds any job that has it.
  function find(query: string): Choice[] {
    const begun = jobs.filter(({ name, words }) => [name, ...words].some((phrase) => matches(phrase, query)));
    return [...new Set([...findJobs(jobs, query), ...begun])].map(choiceOf);
  }
  function add(id: string): void {
    update(withJob(view, id));
    afterPaint(() => document.querySelector<HTMLElement>(`[data-job="${id}"] input`)?.focus());
  }
  return (
    <span className="job-picker">
      <Picker
        searchLabel="Find a job"
        choices={jobs.filter(({ partOf }) => !partOf).map(choiceOf)}
        find={find}
        onPick={add}
      >
        {children}
      </Picker>
    </span>
  );
}

/** The jobs on which a direct test compares models that are on sale. */
export function StartingJobs({ coverage }: { coverage: JobCoverage[] }): ReactNode {
  const { view } = useExplorer();
  const tested = coverage.filter(({ sources }) =>
    sources.some(({ level, selection }) => level === 'direct' && countModels(selection, isOnSale) > 1),
  );
  if (tested.length === 0) return null;
  return (
    <div className="stack">
      <h2 className="eyebrow">Jobs that are tested on models now on sale</h2>
      <ul className="plain-list tiles tight starting-jobs">
        {tested.map(({ job: { id, name } }) => (
          <li key={id}>
            <ViewLink className="button" change={withJob(view, id)}>
              {name}
            </ViewLink>
          </li>
        ))}
      </ul>
    </div>
  );
}

export function AllowedModels({ roster, limits }: { roster: Roster; limits: Limits }): ReactNode {
  return (
    <Popover
      triggerClass="button"
      trigger={
        <>
          Allowed: {limitsInWords(limits, roster.models, 3)}
          {!limits.availableOnly && ', even if retired'} <Icon name="chevron" />
        </>
      }
    >
      <AllowedList roster={roster} limits={limits} />
    </Popover>
  );
}

/** A ticked vendor is kept as the vendor, so that it also covers the models that it releases later. */
function AllowedList({ roster: { models }, limits }: { roster: Roster; limits: Limits }): ReactNode {
  const update = useUpdate();
  const { makers, named, openWeightsOnly, availableOnly } = limits;
  const vendors = groupSort(
    models.filter(({ creator }) => creator),
    (range) => -range.filter(isCurrent).length,
    ({ creator = '' }) => creator,
  );
  const offered = models.filter((model) => !availableOnly || !availabilityWarning(model) || isNamed(model, named));
  const makerOf = (model: Model): string => slug(model.creator ?? '');
  const isByMaker = (model: Model): boolean => makers?.includes(makerOf(model)) ?? false;

  function toggleModel(model: Model): void {
    if (!isByMaker(model)) {
      update({ allowed: toggled(named, identityOf(model)) });
      return;
    }
    // Leaving one model out turns its vendor into a list of the rest that could be advised.
    const rest = models.filter(
      (other) => other !== model && makerOf(other) === makerOf(model) && mayBeAdvised(other, limits),
    );
    const allowed = [...new Set([...(named ?? []), ...rest.map(identityOf)])].filter((id) => id !== identityOf(model));
    update({ creator: toggled(makers, makerOf(model)), allowed });
  }

  return (
    <>
      <span className="shortcuts cluster tightest">
        {vendors.map((name) => (
          <button
            key={name}
            type="button"
            className="button"
            aria-pressed={makers?.includes(slug(name)) ?? false}
            onClick={() => update({ creator: toggled(makers, slug(name)) })}
          >
            {name}
          </button>
        ))}
      </span>
      <Option checked={openWeightsOnly} onChange={() => update({ hosting: openWeightsOnly ? 'any' : 'open-weights' })}>
        Open weights only
      </Option>
      <Option checked={!availableOnly} onChange={() => update({ shutdown: availableOnly ? 'allow' : 'exclude' })}>
        Include models that are retired, ending or not known to be on sale
      </Option>
      <SearchableList items={offered} searchLabel="Find a model">
        {(model) => (
          <Option
            key={identityOf(model)}
            checked={isByMaker(model) || isNamed(model, named)}
            onChange={() => toggleModel(model)}
          >
            <MarkedName model={model} />
          </Option>
        )}
      </SearchableList>
      <span className="note">
        {(makers ?? named) ? (
          <ViewButton change={{ creator: undefined, allowed: undefined }}>Allow any vendor</ViewButton>
        ) : (
          'With no vendor or model ticked, any is allowed.'
        )}
      </span>
    </>
  );
}

export function CurrentModel({ roster, current }: { roster: Roster; current: Model | undefined }): ReactNode {
  const update = useUpdate();
  const choices = roster.models.map(
    (model): Choice => ({
      id: identityOf(model),
      name: model.name,
      label: <MarkedName model={model}>{model.name}</MarkedName>,
    }),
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
