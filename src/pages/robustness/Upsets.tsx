import { groups } from 'd3-array';
import type { ReactNode } from 'react';
import { useAnalysis } from '../../components/context/analysis.ts';
import { useExplorer } from '../../components/context/explorer.tsx';
import { NameList } from '../../components/names/names.tsx';
import { ViewLink } from '../../components/page/links.tsx';
import { Section } from '../../components/page/Page.tsx';
import { withoutBenchmark, withoutModel } from '../../domain/ranking/criteria.ts';
import { leadersOf } from '../../domain/ranking/standings.ts';
import { counted } from '../../text/format.ts';
import { plainName } from '../../text/model-names.ts';
import { Failure } from '../../ui/Boundary.tsx';

const MOST_LINKS = 40;

export function Upsets(): ReactNode {
  const { criteria, selection, standings } = useExplorer();
  // A mean score does not depend on the other models.
  const others = criteria.rank === 'win-rate' ? selection.pool.length - leadersOf(standings).length : 0;
  if (selection.benchmarks.length < 2 && others === 0) return null;
  return (
    <Section
      title="What would change the leader"
      subtitle="Each link opens the ranking without that benchmark or model."
    >
      <div className="side-by-side">
        {selection.benchmarks.length > 1 && <UpsetList noun="benchmark" count={selection.benchmarks.length} />}
        {others > 0 && <UpsetList noun="other model" count={others} />}
      </div>
    </Section>
  );
}

function UpsetList({ noun, count }: { noun: 'benchmark' | 'other model'; count: number }): ReactNode {
  const { release, criteria } = useExplorer();
  const [analysis, subjects, without] =
    noun === 'benchmark'
      ? (['benchmarkUpsets', release.benchmarks, withoutBenchmark] as const)
      : (['modelUpsets', release.models, withoutModel] as const);
  const { result, failure } = useAnalysis(analysis, [release, criteria]);
  const names = new Map(subjects.map((one) => [one.id, 'scores' in one ? one.name : plainName(one)]));
  const among = `the ${counted(count, noun)}`;
  const outcomes = groups(result ?? [], ({ leaders }) => leaders.join()).sort(([, a], [, b]) => b.length - a.length);
  return (
    <div className="stack tight upsets">
      <h3>Leaving out one {noun}</h3>
      {failure && <Failure what="this analysis" error={failure.error} />}
      {!result && !failure && <p className="soft">Ranking again without each of {among}…</p>}
      {result?.length === 0 && <p>None of {among} changes who is first.</p>}
      {outcomes.map(([key, upsets]) => {
        const leaders = release.models.filter(({ id }) => upsets[0]?.leaders.includes(id));
        return (
          <div key={key} className="stack tight">
            <p>
              Leaving out <strong>{upsets.length > 1 ? `any one of these ${upsets.length}` : 'this one'}</strong> puts{' '}
              <NameList subjects={leaders} /> {leaders.length > 1 ? 'joint first' : 'first'}:
            </p>
            <ul className="plain-list cluster smaller">
              {upsets.slice(0, MOST_LINKS).map(({ without: id }) => (
                <li key={id}>
                  <ViewLink page="leaderboard" change={without(criteria, id)} aria-label={`Without ${names.get(id)}`}>
                    {names.get(id)}
                  </ViewLink>
                </li>
              ))}
              {upsets.length > MOST_LINKS && <li>and {upsets.length - MOST_LINKS} more</li>}
            </ul>
          </div>
        );
      })}
    </div>
  );
}
