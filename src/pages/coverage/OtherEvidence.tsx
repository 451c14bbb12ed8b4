import { type ReactNode, useMemo } from 'react';
import { releasesBeside } from '../../catalog/catalog.ts';
import { useFirstPlace } from '../../components/context/analysis.ts';
import { InRelease } from '../../components/context/elsewhere.tsx';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { coverageLevel, type JobSource, sharedLeaders } from '../../domain/coverage/across.ts';
import { figuresFor } from '../../explorer/explorer.ts';
import { agreementSentence, COVERAGE_NAMES, fullName } from '../../text/jobs.ts';
import { Select } from '../../ui/controls.tsx';
import { Disclosure } from '../../ui/surfaces.tsx';
import { JobScores, JobTests } from './JobScores.tsx';

/** Another release that tests the job, and whether it agrees with the one that the answer rests on. */
export function OtherEvidence({ source, lead }: { source: JobSource; lead: JobSource }): ReactNode {
  const { release, criteria } = source;
  const agreement = useMemo(
    () => sharedLeaders(figuresFor(lead.release, lead.criteria).standings, figuresFor(release, criteria).standings),
    [lead, release, criteria],
  );
  const level = coverageLevel([source]);
  return (
    <article className="stack ruled other-evidence">
      <h3>{fullName(release)}</h3>
      <p>
        <i className={`level-mark ${level}`} /> {COVERAGE_NAMES[level]}. {agreementSentence(agreement, lead.release)}
      </p>
      <Disclosure summary="See its scores">
        <InRelease release={release} criteria={criteria}>
          <JobTests source={source} />
          <Scores source={source} />
        </InRelease>
      </Disclosure>
    </article>
  );
}

function Scores({ source }: { source: JobSource }): ReactNode {
  return <JobScores source={source} firstPlace={useFirstPlace()} />;
}

/** The other versions of each suite that tests the job. */
export function Versions({ sources }: { sources: JobSource[] }): ReactNode {
  const { release, view } = useExplorer();
  const update = useUpdate();
  const choices = sources
    .map(({ release: { id, suite } }) => ({ id, suite, versions: releasesBeside(id) }))
    .filter(({ versions }) => versions.length > 1);
  if (!view.evidence || choices.length === 0) return null;
  const replace = (id: string, next: string): void =>
    update(
      id === release.id ? { release: next } : { evidence: view.evidence?.map((one) => (one === id ? next : one)) },
    );
  return (
    <div className="cluster screen-only">
      {choices.map(({ id, suite, versions }) => (
        <Select
          key={suite.id}
          label={`Version of ${suite.name}`}
          options={versions}
          value={id}
          onChange={(next) => replace(id, next)}
        />
      ))}
    </div>
  );
}
