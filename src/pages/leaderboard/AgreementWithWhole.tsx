import { range, transpose } from 'd3-array';
import { type ReactNode, useMemo } from 'react';
import { offersPage } from '../../catalog/catalog.ts';
import { useExplorer } from '../../components/context/explorer.tsx';
import { ViewLink } from '../../components/page/links.tsx';
import { pairAgreement } from '../../domain/ranking/agreement.ts';
import { byModelId, figureOf, rankModels } from '../../domain/ranking/standings.ts';
import { counted, formatShare } from '../../text/format.ts';

const FEWEST_MODELS = 3;
/** Comparing every pair of a larger pool would delay the table, so this many, evenly spread, are set against the rest. */
const MOST_MODELS = 500;

/** How far a selection of benchmarks gives the order of the whole release, for the same models. */
export function AgreementWithWhole(): ReactNode {
  const { release, criteria, selection, standings } = useExplorer();
  const { benchmarks } = release;
  const found = useMemo(() => {
    if (selection.benchmarks.length === benchmarks.length) return undefined;
    const whole = byModelId(rankModels({ ...selection, benchmarks, weights: benchmarks.map(() => 1) }, criteria));
    const pairs = standings.flatMap((here) => {
      const there = whole.get(here.model.id);
      return here.rank && there?.rank ? [[here, there].map((one) => figureOf(one, criteria.rank) ?? 0)] : [];
    });
    const [ours = [], theirs = []] = transpose(pairs);
    const among = range(0, pairs.length, Math.ceil(pairs.length / MOST_MODELS));
    return pairs.length < FEWEST_MODELS ? undefined : pairAgreement(ours, theirs, among);
  }, [benchmarks, selection, standings, criteria]);
  if (found === undefined) return null;
  return (
    <p className="note">
      This selection puts {formatShare(found)} of pairs of models in the same order as all{' '}
      {counted(benchmarks.length, 'benchmark')} do.{' '}
      {offersPage('subset') && (
        <ViewLink className="screen-only" page="subset" change={{ benchmarks: undefined }}>
          Find the fewest that come close
        </ViewLink>
      )}
    </p>
  );
}
