import { type ReactNode, useMemo } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import { pairAgreement } from '../../domain/ranking/agreement.ts';
import { byModelId, figureOf, rankModels } from '../../domain/ranking/standings.ts';
import { counted, formatShare } from '../../text/format.ts';
import { linkTo } from '../../view/link.ts';
import { onPage } from '../../view/view.ts';

const FEWEST_MODELS = 3;
/** In a larger pool, every pair would hold up the table, so an even sample of this many models is set against the rest. */
const MOST_MODELS = 500;

/** How far a selection of benchmarks gives the order of the whole release, for the same models. */
export function AgreementWithWhole(): ReactNode {
  const { release, view, criteria, selection, standings } = useExplorer();
  const { benchmarks } = release;
  const found = useMemo(() => {
    if (selection.benchmarks.length === benchmarks.length) return undefined;
    const whole = byModelId(rankModels({ ...selection, benchmarks, weights: benchmarks.map(() => 1) }, criteria));
    const pairs = standings.flatMap((here) => {
      const there = whole.get(here.model.id);
      return here.rank && there?.rank ? [[here, there].map((one) => figureOf(one, criteria.rank) ?? 0)] : [];
    });
    const [ours = [], theirs = []] = [0, 1].map((side) => pairs.map((pair) => pair[side] ?? 0));
    const stride = Math.ceil(pairs.length / MOST_MODELS);
    const among = [...pairs.keys()].filter((at) => at % stride === 0);
    return pairs.length < FEWEST_MODELS ? undefined : pairAgreement(ours, theirs, among);
  }, [benchmarks, selection, standings, criteria]);
  if (found === undefined) return null;
  return (
    <p className="note">
      This selection puts {formatShare(found)} of pairs of models in the same order as all{' '}
      {counted(benchmarks.length, 'benchmark')} do.{' '}
      <a className="screen-only" href={linkTo(view, { ...onPage('subset'), benchmarks: undefined })}>
        Find the fewest that come close
      </a>
    </p>
  );
}
