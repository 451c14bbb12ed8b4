import { groups } from 'd3-array';
import type { ReactNode } from 'react';
import { useAnalysis } from '../../components/context/analysis.ts';
import { useExplorer } from '../../components/context/explorer.tsx';
import { NameList } from '../../components/names/names.tsx';
import { ViewLink } from '../../components/page/links.tsx';
import { Section } from '../../components/page/Page.tsx';
import { type Criteria, withoutBenchmark, withoutModel } from '../../domain/ranking/criteria.ts';
import { leadersOf } from '../../domain/ranking/standings.ts';
import type { Upset } from '../../domain/uncertainty/sensitivity.ts';
import { counted } from '../../text/format.ts';
import { plainName } from '../../text/model-names.ts';
import { Failure } from '../../ui/Boundary.tsx';
import type { Outcome } from '../../ui/background.ts';

const MOST_LINKS = 40;

export function Upsets(): ReactNode {
  const { release, criteria, selection, standings } = useExplorer();

  const byBenchmark = useAnalysis('benchmarkUpsets', [release, criteria]);
  const byModel = useAnalysis('modelUpsets', criteria.rank === 'win-rate' ? [release, criteria] : undefined);
  // A mean score does not depend on the other models.
  const others = criteria.rank === 'win-rate' ? selection.pool.length - leadersOf(standings).length : 0;
  if (selection.benchmarks.length < 2 && others === 0) return null;
  return (
    <Section
      title="What would change the leader"
      subtitle="Each link opens the ranking without that benchmark or model."
    >
      <div className="side-by-side">
        {selection.benchmarks.length > 1 && (
          <UpsetList
            title="Leaving out one benchmark"
            among={`the ${counted(selection.benchmarks.length, 'benchmark')}`}
            analysis={byBenchmark}
            nameOf={(id) => release.benchmarks.find((benchmark) => benchmark.id === id)?.name}
            changeFor={(id) => withoutBenchmark(criteria, id)}
          />
        )}
        {others > 0 && (
          <UpsetList
            title="Leaving out one other model"
            among={`the ${counted(others, 'other model')}`}
            analysis={byModel}
            nameOf={(id) => release.models.filter((model) => model.id === id).map(plainName)[0]}
            changeFor={(id) => withoutModel(criteria, id)}
          />
        )}
      </div>
    </Section>
  );
}

interface UpsetListProps {
  title: string;
  among: string;
  analysis: Outcome<Upset[]>;
  nameOf: (id: string) => string | undefined;
  changeFor: (id: string) => Partial<Criteria>;
}

function UpsetList({ title, among, analysis: { result, failure }, nameOf, changeFor }: UpsetListProps): ReactNode {
  const { release } = useExplorer();
  const outcomes = groups(result ?? [], ({ leaders }) => leaders.join()).sort(([, a], [, b]) => b.length - a.length);
  return (
    <div className="stack upsets">
      <h3>{title}</h3>
      {failure && <Failure what="this analysis" error={failure.error} />}
      {!result && !failure && <p className="soft">Ranking again without each of {among}…</p>}
      {result?.length === 0 && <p>None of {among} changes who is first.</p>}
      {outcomes.map(([key, upsets]) => {
        const leaders = release.models.filter(({ id }) => upsets[0]?.leaders.includes(id));
        return (
          <div key={key}>
            <p>
              Leaving out {upsets.length > 1 ? 'any one' : 'one'} of{' '}
              <strong>{upsets.length > 1 ? `these ${upsets.length}` : among}</strong> puts{' '}
              <NameList subjects={leaders} /> {leaders.length > 1 ? 'joint first' : 'first'}:
            </p>
            <ul className="plain-list cluster">
              {upsets.slice(0, MOST_LINKS).map(({ without }) => (
                <li key={without}>
                  <ViewLink page="leaderboard" change={changeFor(without)}>
                    <span className="visually-hidden">Without </span>
                    {nameOf(without)}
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
