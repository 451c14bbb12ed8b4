import { groups } from 'd3-array';
import type { ReactNode } from 'react';
import { scoreRows } from '../../components/charts/score-rows.tsx';
import { useExplorer } from '../../components/context/explorer.tsx';
import { Figure } from '../../components/figure/Figure.tsx';
import { featured } from '../../components/figure/featured.ts';
import { NameList } from '../../components/names/names.tsx';
import type { JobSource } from '../../domain/coverage/jobs.ts';
import { costBasisOf, costOn } from '../../domain/ranking/cost.ts';
import type { Model } from '../../domain/release/release.ts';
import { priceInBrief } from '../../text/age.ts';
import { formatCost } from '../../text/cost.ts';
import { type FirstPlaceStatus, firstPlaceHeadline } from '../../text/first-place.ts';
import { counted, listed, sentences } from '../../text/format.ts';
import { problemsSentence, unmappedSentence } from '../../text/jobs.ts';
import { leadFigureOf } from '../../text/lead-figure.ts';
import { writeLink } from '../../view/link.ts';

const LEADERS_SHOWN = 10;

/** What tests the job in one release, and what that leaves untested. Benchmarks that share a reason go together. */
export function JobTests({ source: { job, tests, release } }: { source: JobSource }): ReactNode {
  return (
    <div className="smaller">
      {groups(tests, ({ reason }) => reason).map(([reason, alike]) => (
        <p key={reason}>
          <strong>
            <NameList subjects={alike.map(({ benchmark }) => benchmark)} />:
          </strong>{' '}
          {reason}
        </p>
      ))}
      {job.gap && (
        <p>
          <strong>Limits:</strong> {job.gap} {unmappedSentence(release)}
        </p>
      )}
    </div>
  );
}

/** The leaders on the open view's benchmarks, with their costs. `isHeaded` if the page's heading says who is first. */
export function JobScores({ firstPlace, isHeaded }: { firstPlace: FirstPlaceStatus; isHeaded?: boolean }): ReactNode {
  const { release, view, criteria, selection, standings } = useExplorer();
  const { benchmarks } = selection;
  const names = benchmarks.map(({ name }) => name);
  const scope = names.length > 2 ? `these ${counted(names.length, 'benchmark')}` : listed(names);
  const headline = firstPlaceHeadline(standings, firstPlace, 'win-rate', scope);
  if (!headline) return <p className="soft">There are too few scores on {scope} to rank the models.</p>;

  const lead = leadFigureOf(release, selection, criteria.rank);
  const ranked = standings.filter(({ rank }) => rank !== undefined);
  const [cost, costNote] =
    costBasisOf(benchmarks) === 'case'
      ? [
          { name: 'Cost of a case', of: (model: Model) => formatCost(costOn(benchmarks, model)) },
          'Costs are as the publisher measured them.',
        ]
      : [
          { name: 'List price in / out', of: priceInBrief },
          'List prices are for a million tokens in and out; a dash means that we know of none.',
        ];
  const { chart, table, note } = scoreRows({
    ranked,
    shown: featured(ranked, [], LEADERS_SHOWN),
    lead,
    firstPlace,
    cost,
  });
  return (
    <Figure
      isRanking
      title={`The highest scores on ${scope}`}
      subtitle={sentences(!isHeaded && headline.replace(/[^…]$/, '$&.'), problemsSentence(benchmarks))}
      table={table}
      hint={<a href={writeLink({ ...view, available: undefined })}>Open the full ranking</a>}
      note={`${note} ${costNote}`}
    >
      {chart}
    </Figure>
  );
}
