import { type ReactNode, useMemo } from 'react';
import { MAIN_RELEASES, RELEASES } from '../../catalog/catalog.ts';
import { REGISTER } from '../../catalog/register.ts';
import { idsOf } from '../../domain/collections.ts';
import type { Pair, Verdict } from '../../domain/comparison/difference.ts';
import { compareMeanScores } from '../../domain/comparison/verdict.ts';
import { type AuthorsRanking, authorsRankings, bestEntryOf } from '../../domain/ranking/record.ts';
import { modelsOf, type Standing } from '../../domain/ranking/standings.ts';
import { type Model, type Release, shortName } from '../../domain/release/release.ts';
import { sourceLine } from '../../text/denominator.ts';
import { listed } from '../../text/format.ts';
import { leadFigureOf } from '../../text/lead-figure.ts';
import { Failure } from '../../ui/Boundary.tsx';
import type { Outcome } from '../../ui/background.ts';
import { useReleases } from '../context/elsewhere.tsx';
import { useExplorer } from '../context/explorer.tsx';
import { nameColumn, textColumn } from '../figure/columns.tsx';
import { TableSection } from '../figure/Figure.tsx';
import { RankingLink, rankingName } from './ModelRecord.tsx';

interface Row {
  ranking: AuthorsRanking;
  /** The baseline's, then the candidate's. */
  entries: [Standing, Standing];
  verdict: Verdict;
}

/** The pair in each release that has both. Empty where only the open one does. */
function useRows({ baseline, candidate }: Pair): { rows: Row[] } & Outcome<Release[]> {
  const { release } = useExplorer();
  const suiteOf = (id: string): string | undefined => RELEASES.find((entry) => entry.id === id)?.suite.id;

  const ids = MAIN_RELEASES.map((id) => (suiteOf(id) === suiteOf(release.id) ? release.id : id)).filter((id) =>
    [baseline, candidate].every(({ registered = '' }) => REGISTER.releasesOf.get(registered)?.includes(id)),
  );
  const isWorthIt = baseline.registered !== candidate.registered && ids.some((id) => id !== release.id);
  const { result: releases, failure } = useReleases(isWorthIt ? ids : []);
  const rows = useMemo(
    () =>
      (releases ?? []).flatMap(authorsRankings).flatMap((ranking): Row | [] => {
        // In the open release, the entries are those being compared, and not each model's best.
        const entryOf = (model: Model): Standing | undefined =>
          (ranking.release.id === release.id && ranking.standings.find((one) => one.model.id === model.id)) ||
          bestEntryOf(model, ranking);
        const [before, after] = [entryOf(baseline), entryOf(candidate)];
        if (!before || !after) return [];
        const { verdict } = compareMeanScores(ranking.selection, { baseline: before.model, candidate: after.model });
        return { ranking, entries: [before, after], verdict };
      }),
    [releases, release.id, baseline, candidate],
  );
  return { rows, result: releases, failure };
}

/** Every suite that has both models, the open one among them, and whether they agree. */
export function OtherSuites({ baseline, candidate }: Pair): ReactNode {
  const { rows, result: releases, failure } = useRows({ baseline, candidate });
  if (failure) return <Failure what="the other suites" error={failure.error} />;
  if (!releases || rows.length === 0) return null;

  const [was, next] = [baseline, candidate].map(nameInEverySuite) as [string, string];
  const verdicts: Record<Verdict, string> = {
    better: `${next} is significantly better`,
    worse: `${was} is significantly better`,
    unclear: 'No significant difference',
    untested: 'Cannot be tested',
  };
  const columns = [
    nameColumn<Row>('Results', ({ ranking }) => rankingName(ranking), {
      cell: ({ row: { original: row } }) => (
        <span className="row-name">
          <RankingLink ranking={row.ranking} change={{ page: 'compare', compare: idsOf(modelsOf(row.entries)) }} />
        </span>
      ),
    }),
    textColumn<Row>('Measure', ({ ranking }) => figureOf(ranking).label),
    ...([0, 1] as const).map((side) =>
      textColumn<Row>(
        side ? next : was,
        ({ ranking, entries }) => figureOf(ranking).format(figureOf(ranking).of(entries[side])),
        { meta: { decimals: 0 } },
      ),
    ),
    textColumn<Row>('Verdict', ({ verdict }) => verdicts[verdict]),
  ];
  return (
    <TableSection
      title="In every suite that has both"
      subtitle={agreementOf(rows, was, next)}
      provenance={{ denominator: `${was} and ${next} in each whole release`, source: sourceLine(...releases) }}
      table={{ rows, columns }}
      note="Each suite has its own scale and is shown whole. Where another suite ran a model in several ways, its best counts."
    />
  );
}

function figureOf({ release, selection }: AuthorsRanking): ReturnType<typeof leadFigureOf> {
  return leadFigureOf(release, selection, 'macro-average');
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
