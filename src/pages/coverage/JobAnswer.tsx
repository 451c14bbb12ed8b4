import { type ReactNode, useMemo } from 'react';
import { MAIN_RELEASES, RELEASES, releasesBeside } from '../../catalog/catalog.ts';
import { suiteReference } from '../../catalog/reference.ts';
import { today } from '../../catalog/today.ts';
import { CostChart } from '../../components/charts/CostChart.tsx';
import { DateChart } from '../../components/charts/DateChart.tsx';
import { useFirstPlace } from '../../components/context/analysis.ts';
import { InRelease } from '../../components/context/elsewhere.tsx';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import type { JobCoverage } from '../../components/context/job-evidence.ts';
import { ViewButton, ViewLink } from '../../components/page/links.tsx';
import { Page, Section } from '../../components/page/Page.tsx';
import {
  byUsefulness,
  comparesCurrentModels,
  countModels,
  coverageLevel,
  isOnSale,
} from '../../domain/coverage/across.ts';
import type { JobSource } from '../../domain/coverage/jobs.ts';
import { DEFAULT_CRITERIA } from '../../domain/ranking/criteria.ts';
import { ageOf } from '../../domain/release/age.ts';
import { isAvailable } from '../../domain/release/availability.ts';
import { figuresFor } from '../../explorer/explorer.ts';
import { retirementCount } from '../../text/age.ts';
import { firstPlaceHeadline } from '../../text/first-place.ts';
import { counted, decapitalized, listed, sentences } from '../../text/format.ts';
import { agreementSentence, COVERAGE_NAMES, fullName, unmappedSentence, whyNotTested } from '../../text/jobs.ts';
import { Select } from '../../ui/controls.tsx';
import { Disclosure } from '../../ui/surfaces.tsx';
import { linkTo } from '../../view/link.ts';
import { onPage } from '../../view/view.ts';
import { JobScores, JobTests } from './JobScores.tsx';

/** One job: the answer from its most useful release, then each other release that tests it. */
export function JobAnswer({ job, sources }: JobCoverage): ReactNode {
  const { view } = useExplorer();
  const { evidence } = view;
  const tested = useMemo(() => byUsefulness(sources), [sources]);
  // Where a release has current models, those that are not available would only be in their way.
  const [main, ...others] = useMemo(
    () =>
      tested.map((one) =>
        evidence && comparesCurrentModels(one) ? { ...one, criteria: { ...one.criteria, available: today() } } : one,
      ),
    [tested, evidence],
  );
  if (!main) {
    const { release, job: { gap } = job } = sources.find((one) => one.job.gap) ?? sources[0] ?? {};
    const detail = release && sentences(gap && `In ${release.suite.name}: ${gap}`, unmappedSentence(release));
    return (
      <Page lead={`${COVERAGE_NAMES.none}: ${job.name}`} summary={sentences(whyNotTested(sources), detail)}>
        <LeftOut job={job} sources={sources} />
      </Page>
    );
  }
  const decide = linkTo(view, { ...onPage('decide'), evidence, jobs: new Map([[job.id, undefined], ...view.jobs]) });
  return (
    <>
      <InRelease release={main.release} criteria={main.criteria}>
        <MainEvidence source={main} decide={decide} />
      </InRelease>
      {/* The best so far must count the models that have since been retired. */}
      <InRelease release={main.release} criteria={tested[0]?.criteria}>
        <DateChart />
      </InRelease>
      {others.length > 0 && (
        <Section
          title="What the other suites found"
          subtitle="Each has its own scale and its own models, so their scores are never combined."
        >
          {others.map((source) => (
            <InRelease key={source.release.id} release={source.release} criteria={source.criteria}>
              <OtherEvidence source={source} main={main} />
            </InRelease>
          ))}
        </Section>
      )}
      {evidence && <Versions sources={tested} />}
      <LeftOut job={job} sources={sources} />
    </>
  );
}

/** A model heads the page only on a direct test of current models. */
function MainEvidence({ source, decide }: { source: JobSource; decide: string }): ReactNode {
  const { release, criteria, selection, standings } = useExplorer();
  const firstPlace = useFirstPlace();
  const { job } = source;
  const level = coverageLevel([source]);
  const leader = level === 'current' && firstPlaceHeadline(standings, firstPlace, 'win-rate');
  const [models, entries] = [countModels(selection, isAvailable), selection.pool.length];
  const retired = retirementCount(ageOf(release, selection.pool));
  const among = selection.pool.every(({ openWeights }) => openWeights) ? 'among open models, ' : '';
  const summary = sentences(
    `${leader ? `${COVERAGE_NAMES[level]}. ` : ''}This rests on ${fullName(release)}.`,
    criteria.available
      ? `It compares ${counted(models, 'model')} that are available today${entries > models ? `, run in ${entries} ways` : ''}.`
      : retired && `${retired}.`,
    comparesCurrentModels(source)
      ? !selection.pool.some(isOnSale) &&
          'None is a commercial model on sale today, so the scores cannot say how well those would do.'
      : 'These results cannot say which of today’s models is best.',
    level === 'proxy' && 'It tests related work, not this job, so treat the order as a hint.',
  );
  return (
    <Page
      lead={leader ? `For ${decapitalized(job.name)}, ${among}${leader}` : `${COVERAGE_NAMES[level]}: ${job.name}`}
      summary={summary}
    >
      <div className="stack">
        <JobTests source={source} />
        <p className="screen-only">
          <a className="button primary" href={decide}>
            Choose a model for your hospital
          </a>
        </p>
        <JobScores firstPlace={firstPlace} isHeaded={Boolean(leader)} />
      </div>
      <CostChart firstPlace={firstPlace} />
    </Page>
  );
}

function OtherEvidence({ source, main }: { source: JobSource; main: JobSource }): ReactNode {
  const { release, standings } = useExplorer();
  const firstPlace = useFirstPlace();
  const theirs = useMemo(() => figuresFor(main.release, main.criteria).standings, [main]);
  return (
    <article className="stack ruled tightest smaller">
      <h3>{fullName(release)}</h3>
      <p>
        {COVERAGE_NAMES[coverageLevel([source])]}. {agreementSentence(standings, theirs, main.release.suite.name)}
      </p>
      <Disclosure summary="See its scores">
        <JobTests source={source} />
        <JobScores firstPlace={firstPlace} />
      </Disclosure>
    </article>
  );
}

/** The other versions of each suite that tests the job. */
function Versions({ sources }: { sources: JobSource[] }): ReactNode {
  const { release, view } = useExplorer();
  const update = useUpdate();
  const releases = sources.map((source) => source.release).filter(({ id }) => releasesBeside(id).length > 1);
  const replace = (id: string, next: string): void =>
    update(
      id === release.id ? { release: next } : { evidence: view.evidence?.map((one) => (one === id ? next : one)) },
    );
  if (releases.length === 0) return null;
  return (
    <div className="cluster screen-only">
      {releases.map(({ id, suite }) => (
        <Select
          key={suite.id}
          label={`Version of ${suite.name}`}
          options={releasesBeside(id)}
          value={id}
          onChange={(next) => replace(id, next)}
        />
      ))}
    </div>
  );
}

/** Evidence that the view leaves out: behind a filter, or in a suite that the link does not name. */
function LeftOut({ job, sources }: JobCoverage): ReactNode {
  const filteredOut = sources.flatMap((source) => source.filteredOut.map(({ name }) => name));
  const unseen = RELEASES.filter(
    (entry) =>
      MAIN_RELEASES.includes(entry.id) &&
      !sources.some(({ release }) => release.suite.id === entry.suite.id) &&
      suiteReference(entry).jobs?.some(({ id, tests }) => id === job.id && tests.length > 0),
  ).map(({ suite }) => suite.name);
  if (filteredOut.length + unseen.length === 0) return null;
  return (
    <div className="stack screen-only">
      {filteredOut.length > 0 && (
        <p>
          Your filters leave out {listed(filteredOut)}.{' '}
          <ViewButton change={DEFAULT_CRITERIA}>Reset all filters</ViewButton>
        </p>
      )}
      {unseen.length > 0 && (
        <p>
          There is evidence on this job in {listed(unseen)}.{' '}
          <ViewLink change={{ evidence: MAIN_RELEASES }}>Look in every suite</ViewLink>
        </p>
      )}
    </div>
  );
}
