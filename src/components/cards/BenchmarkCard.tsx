import type { ReactNode } from 'react';
import { benchmarkReference } from '../../catalog/reference.ts';
import { answerLengthsOf } from '../../domain/release/answer-length.ts';
import type { Benchmark } from '../../domain/release/release.ts';
import { groupName } from '../../domain/release/taxonomy.ts';
import { ACCESS_NAMES, GRADER_NAMES } from '../../text/choices.ts';
import { counted } from '../../text/format.ts';
import { Disclosure, FactList } from '../../ui/surfaces.tsx';
import { useExplorer } from '../context/explorer.tsx';
import { LeaveOut, ProblemCallouts } from '../names/problems.tsx';
import { ExternalLink } from '../names/SourceLink.tsx';
import { AnswerLengths } from './AnswerLengths.tsx';
import { BenchmarkScores, SideFigures } from './BenchmarkScores.tsx';
import { BenchmarkWorth } from './BenchmarkWorth.tsx';
import { dataFacts, runFacts } from './benchmark-facts.tsx';
import { Detections } from './Detections.tsx';

/** What it tests and who does well come first. How it was run, and where its data is from, are one step away. */
export function BenchmarkCard({ benchmark }: { benchmark: Benchmark }): ReactNode {
  const { release } = useExplorer();
  const { about, access, grader, items, confusion, problems } = benchmark;
  const reference = benchmarkReference(release, benchmark);
  // The reference tells how the bundled scores came about. A fetched release, or the user's own, is another run.
  const isBundledRun = release.source !== undefined && !release.fetched && benchmark.importedFrom === undefined;
  const { protocol, baseline, sideTables = [], resultsUrl } = isBundledRun ? reference : {};
  const officialUrl = benchmark.importedFrom === undefined ? (release.fetched?.url ?? resultsUrl) : undefined;

  const lengths = protocol ? answerLengthsOf(benchmark, protocol, release.models) : [];
  const isCutOff = lengths.some(({ isAtCap }) => isAtCap);
  const lengthFigure = lengths.length > 0 && <AnswerLengths benchmark={benchmark} lengths={lengths} />;
  const sideFigures = (isRescoring: boolean): ReactNode =>
    sideTables
      .filter((table) => Boolean(table.isRescoring) === isRescoring)
      .map((table) => <SideFigures key={table.title} benchmark={benchmark} table={table} />);
  const ofData = dataFacts(release, benchmark, reference);
  const traits = [
    items && counted(items, 'case'),
    grader && `${GRADER_NAMES[grader]} grading`,
    access && `${ACCESS_NAMES[access]} data`,
  ].filter(Boolean);
  return (
    <>
      <div className="stack">
        <p className="eyebrow">
          {[benchmark.category, benchmark.subcategory].flatMap((id) => groupName(release, id) ?? []).join(' › ')}
        </p>
        {about && (
          <p>
            {about.summary} <span className="soft">{about.limit}</span>
          </p>
        )}
        <p className="note cluster">
          {traits.length > 0 && <span>{traits.join(' · ')}</span>}
          {reference.paper?.url && <ExternalLink href={reference.paper.url}>Paper</ExternalLink>}
          {officialUrl && <ExternalLink href={officialUrl}>Official results</ExternalLink>}
        </p>
        <ProblemCallouts subject={benchmark} />
      </div>
      <BenchmarkScores benchmark={benchmark} baseline={baseline} />
      {sideFigures(true)}
      {isCutOff && lengthFigure}
      {confusion && <Detections benchmark={benchmark} confusion={confusion} />}
      <BenchmarkWorth benchmark={benchmark} />
      <div className="stack ruled">
        <Disclosure summary="How it is run and scored">
          <FactList facts={runFacts(release, benchmark, protocol)} />
          {!isCutOff && lengthFigure}
          {sideFigures(false)}
        </Disclosure>
        {ofData.some(({ value }) => value) && (
          <Disclosure summary="Data, paper and licence">
            <FactList facts={ofData} />
          </Disclosure>
        )}
      </div>
      {!problems?.length && <LeaveOut benchmark={benchmark} />}
    </>
  );
}
