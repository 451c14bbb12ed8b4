import { Fragment, type ReactNode } from 'react';
import { idsOf, toggled } from '../../domain/collections.ts';
import type { Benchmark, Model, Problem } from '../../domain/release/release.ts';
import { formatCount } from '../../text/format.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Popover } from '../../ui/Popover.tsx';
import { Callout } from '../../ui/surfaces.tsx';
import { useExplorer } from '../context/explorer.tsx';
import { ViewButton } from '../page/links.tsx';
import { SourceLink } from './SourceLink.tsx';

type Subject = Benchmark | Model;

/** A warning sign that opens a benchmark's or a model's known problems. */
export function ProblemFlag({ subject }: { subject: Subject }): ReactNode {
  if (!subject.problems?.length) return null;
  return (
    <Popover
      trigger={<Icon name="warning" />}
      triggerClass={'scores' in subject ? 'problem-flag quiet' : 'problem-flag'}
      label={`Known problem with ${subject.name}`}
    >
      {subject.problems.map((problem) => (
        <ProblemText key={problem.title} problem={problem} />
      ))}
      {'scores' in subject && <LeaveOut benchmark={subject} />}
    </Popover>
  );
}

export function ProblemCallouts({ subject, isNamed }: { subject: Subject; isNamed?: boolean }): ReactNode {
  return subject.problems?.map((problem) => (
    <Callout key={problem.title} isCaution>
      <ProblemText problem={problem} about={isNamed ? subject : undefined} />
      {'scores' in subject && <LeaveOut benchmark={subject} />}
    </Callout>
  ));
}

export function ProblemText({ problem, about }: { problem: Problem; about?: Subject }): ReactNode {
  const { release } = useExplorer();
  // Bundled releases of a suite share their runs. A fetched one, or the user's own, may have been run otherwise.
  const isOtherRun = release.fetched !== undefined || release.source === undefined;
  return (
    <span>
      <strong>
        {about && `${about.name}: `}
        {problem.title}.
      </strong>{' '}
      {problem.text}{' '}
      {problem.foundIn &&
        problem.foundIn !== release.name &&
        `Found in ${problem.foundIn}${isOtherRun ? ', and not checked for these scores' : ''}. `}
      <SourceLink id={problem.source} />
    </span>
  );
}

/** The selection's known problems in one calm sentence, for the notes under a ranking. */
export function KnownProblems(): ReactNode {
  const { criteria, selection } = useExplorer();

  const troubled = selection.benchmarks.filter(({ problems }) => problems?.length);
  if (troubled.length === 0) return null;
  const titles = new Set(troubled.flatMap(({ problems = [] }) => problems.map(({ title }) => title)));
  const isOne = troubled.length === 1;
  return (
    <>
      {formatCount(troubled.length)} {isOne ? 'benchmark here has' : 'benchmarks here have'}{' '}
      <Popover trigger={isOne ? 'a known problem' : 'known problems'} triggerClass="term">
        {[...titles].map((title) => (
          <span key={title} className="problem-group">
            <strong>{title}</strong>{' '}
            {troubled
              .filter(({ problems }) => problems?.some((problem) => problem.title === title))
              .map(({ id, name }, index) => (
                <Fragment key={id}>
                  {index > 0 && ', '}
                  <ViewButton change={{ card: id }}>{name}</ViewButton>
                </Fragment>
              ))}
          </span>
        ))}
        {troubled.length < selection.benchmarks.length && (
          <span>
            <ViewButton className="button" change={{ exclude: [...criteria.exclude, ...idsOf(troubled)] }}>
              Rank without {isOne ? 'it' : 'them'}
            </ViewButton>
          </span>
        )}
      </Popover>
      .
    </>
  );
}

export function LeaveOut({ benchmark }: { benchmark: Benchmark }): ReactNode {
  const { exclude } = useExplorer().criteria;

  return (
    <span className="screen-only">
      <ViewButton className="button" change={{ exclude: toggled(exclude, benchmark.id) ?? [] }}>
        {exclude.includes(benchmark.id) ? 'Put it back' : 'Leave it out'}
      </ViewButton>
    </span>
  );
}
