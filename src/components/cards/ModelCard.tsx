import { type ReactNode, useMemo } from 'react';
import { type Placing, placingsOf } from '../../domain/ranking/placing.ts';
import { select, withModelToggled } from '../../domain/ranking/selection.ts';
import type { Model } from '../../domain/release/release.ts';
import { sitsOnJury } from '../../domain/uncertainty/jury.ts';
import { denominator } from '../../text/denominator.ts';
import { formatScore, ordinal } from '../../text/format.ts';
import { useExplorer } from '../context/explorer.tsx';
import { BenchmarkName } from '../names/names.tsx';
import { ViewLink } from '../page/links.tsx';
import { Section } from '../page/Page.tsx';
import { ModelFacts } from './ModelFacts.tsx';
import { ModelRecord } from './ModelRecord.tsx';
import { RanksByCategory } from './RanksByCategory.tsx';

const MOST_LISTED = 3;

/** A model's whole record, whichever release is open. */
export function RegisterCard({ model }: { model: Model }): ReactNode {
  return (
    <>
      <ModelFacts model={model} />
      <ModelRecord model={model} />
    </>
  );
}

/** The same for an entry of the open release, with how it does in the present view. */
export function ModelCard({ model }: { model: Model }): ReactNode {
  const { release, criteria, selection: chosen } = useExplorer();
  const isInPool = chosen.pool.includes(model);
  const selection = useMemo(
    () => (isInPool ? chosen : select(release, { ...criteria, ...withModelToggled(release, criteria, model) })),
    [release, criteria, model, chosen, isInPool],
  );
  const placings = useMemo(() => placingsOf(model, selection), [model, selection]);
  const listLength = Math.min(MOST_LISTED, Math.floor(placings.length / 2));
  // First place is no weakness, and last place no strength.
  const strongest = placings.slice(0, listLength).filter(({ place, of }) => place < of || of === 1);
  const weakest = placings
    .slice(-listLength)
    .filter(({ place, of }) => place > 1 || of === 1)
    .reverse();
  const isJudge = !model.importedFrom && !release.fetched && sitsOnJury(release, model.id);
  return (
    <>
      <RegisterCard model={model} />
      {isJudge && <p>It is one of the judges of {release.suite.name}, and so grades its own answers too.</p>}
      {release.suite.ranking ? (
        <PlacingList title={`Its scores in ${release.name}`} placings={placings} />
      ) : (
        <>
          <RanksByCategory
            model={model}
            selection={selection}
            subtitle={`${denominator(release, selection)}${isInPool ? '' : ', with this model put back among them'}`}
          />
          {listLength > 0 && (
            <div className="side-by-side placing-lists">
              <PlacingList title="Strongest benchmarks" placings={strongest} />
              <PlacingList title="Weakest benchmarks" placings={weakest} />
            </div>
          )}
        </>
      )}
      {release.models.length > 1 && (
        <p>
          <ViewLink className="button" page="compare" change={{ compare: [model.id] }}>
            Compare with another model
          </ViewLink>
        </p>
      )}
    </>
  );
}

function PlacingList({ title, placings }: { title: string; placings: Placing[] }): ReactNode {
  if (placings.length === 0) return null;
  return (
    <Section title={title}>
      <ul className="ruled-list placings">
        {placings.map(({ benchmark, score, place, of }) => (
          <li key={benchmark.id}>
            <BenchmarkName benchmark={benchmark} />
            <span className="soft">
              {ordinal(place)} of {of}
            </span>
            <span>{formatScore(benchmark, score)}</span>
          </li>
        ))}
      </ul>
    </Section>
  );
}
