import { type ReactNode, useMemo } from 'react';
import { MAIN_RELEASES, RELEASES } from '../../catalog/catalog.ts';
import { REGISTER } from '../../catalog/register.ts';
import type { Pair, Verdict } from '../../domain/comparison/difference.ts';
import { compareMeanScores } from '../../domain/comparison/verdict.ts';
import { type AuthorsRanking, authorsRankings, bestEntryOf } from '../../domain/ranking/record.ts';
import { type Model, type Release, shortName } from '../../domain/release/release.ts';
import { sourceLine } from '../../text/denominator.ts';
import { listed } from '../../text/format.ts';
import { leadFigureOf } from '../../text/lead-figure.ts';
import { VERDICT_HEADINGS } from '../../text/verdicts.ts';
import { Failure } from '../../ui/Boundary.tsx';
import { useReleases } from '../context/elsewhere.tsx';
import { useExplorer } from '../context/explorer.tsx';
import { textColumn } from '../figure/columns.tsx';
import { TableSection } from '../figure/Figure.tsx';
import { rankingColumn } from './ModelRecord.tsx';

interface Row {
  ranking: AuthorsRanking;
  label: string;
  /** Of the baseline, then the candidate. */
  compare: string[];
  figures: string[];
  verdict: Verdict;
}

/** In the open release, the entries are those being compared, and not each model's best. */
function rowsOf(releases: readonly Release[], { baseline, candidate }: Pair, openId: string): Row[] {
  return releases.flatMap(authorsRankings).flatMap((ranking): Row | [] => {
    const [before, after] = [baseline, candidate].map(
      (model) =>
        (ranking.release.id === openId && ranking.standings.find((one) => one.model.id === model.id)) ||
        bestEntryOf(model, ranking),
    );
    if (!before || !after) return [];
    const { verdict } = compareMeanScores(ranking.selection, { baseline: before.model, candidate: after.model });
    const { label, of, format } = leadFigureOf(ranking.release, ranking.selection, 'macro-average');
    return {
      ranking,
      compare: [before.model.id, after.model.id],
      label,
      figures: [format(of(before)), format(of(after))],
      verdict,
    };
  });
}

/** Every suite that has both models, the open one among them, and whether they agree. Nothing where no other has. */
export function OtherSuites({ baseline, candidate }: Pair): ReactNode {
  const { id: openId } = useExplorer().release;
  const suiteOf = (id: string): string | undefined => RELEASES.find((entry) => entry.id === id)?.suite.id;
  const ids = MAIN_RELEASES.map((id) => (suiteOf(id) === suiteOf(openId) ? openId : id)).filter((id) =>
    [baseline, candidate].every(({ registered = '' }) => REGISTER.releasesOf.get(registered)?.includes(id)),
  );
  const isWorthIt = baseline.registered !== candidate.registered && ids.some((id) => id !== openId);
  const { result: releases, failure } = useReleases(isWorthIt ? ids : []);
  const rows = useMemo(
    () => rowsOf(releases ?? [], { baseline, candidate }, openId),
    [releases, baseline, candidate, openId],
  );
  if (failure) return <Failure what="the other suites" error={failure.error} />;
  if (!releases || rows.length === 0) return null;

  const [was, next] = [nameInEverySuite(baseline), nameInEverySuite(candidate)];
  const verdicts = {
    ...VERDICT_HEADINGS,
    better: `${next} is significantly better`,
    worse: `${was} is significantly better`,
  };
  const columns = [
    rankingColumn<Row>(({ compare }) => ({ page: 'compare', compare })),
    textColumn<Row>('Measure', ({ label }) => label),
    ...[was, next].map((name, side) =>
      textColumn<Row>(name, ({ figures }) => figures[side], { meta: { decimals: 0 } }),
    ),
    textColumn<Row>('Verdict', ({ verdict }) => verdicts[verdict]),
  ];
  return (
    <TableSection
      title="In every suite that has both"
      subtitle={agreementOf(rows, was, next)}
      provenance={{ denominator: `${was} and ${next} in each whole release`, source: sourceLine(...releases) }}
      table={{ rows, columns }}
      note="Each suite has its own scale, and your filters do not apply. Where another suite ran a model in several ways, its best counts."
    />
  );
}

function nameInEverySuite(model: Model): string {
  return shortName(REGISTER.models.find(({ id }) => id === model.registered) ?? model);
}

function agreementOf(rows: readonly Row[], was: string, next: string): string {
  const where = (verdict: Verdict): string =>
    listed(
      rows
        .filter((row) => row.verdict === verdict)
        .map(({ ranking }) => ranking.benchmark?.name ?? ranking.release.suite.name),
    );
  const [better, worse] = [where('better'), where('worse')];
  if (better && worse)
    return `The suites disagree: ${next} is significantly better on ${better}, and ${was} on ${worse}.`;
  if (!better && !worse) return 'None of them shows a significant difference.';
  const [winner, loser] = better ? [next, was] : [was, next];
  return `${winner} is significantly better on ${better || worse}. None finds ${loser} significantly better.`;
}
