import { groups } from 'd3-array';
import { type ReactNode, useMemo } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import { figureColumn, nameColumn, textColumn } from '../../components/figure/columns.tsx';
import { TableSection } from '../../components/figure/Figure.tsx';
import { byModelId, leadersOf } from '../../domain/ranking/standings.ts';
import { sourceOf } from '../../domain/release/release.ts';
import { type JudgeVerdict, juryStudy } from '../../domain/uncertainty/jury.ts';
import { denominator } from '../../text/denominator.ts';
import { counted, listed, NO_FIGURE, ordinal, sentences } from '../../text/format.ts';
import { namesOf } from '../../text/model-names.ts';
import { Disclosure } from '../../ui/surfaces.tsx';
import type { TableColumn } from '../../ui/table/table.ts';
import { JuryAgreement } from './JuryAgreement.tsx';
import { RankingsFigure } from './RankingsFigure.tsx';

export function JuryStudy(): ReactNode {
  const { release, criteria, selection } = useExplorer();
  const study = useMemo(() => juryStudy(release, selection, criteria), [release, selection, criteria]);
  if (!study) return selection.benchmarks.some(({ grader }) => grader === 'jury') && <JuryAgreement />;

  const { together, verdicts } = study;
  const provenance = {
    denominator: denominator(release, study.selection),
    source: `Each judge’s scores: ${sourceOf(release, release.judgeStudy?.source)?.title}.`,
  };
  const uncovered = namesOf(
    selection.pool.filter((model) => !study.selection.pool.includes(model)),
    6,
  );
  return (
    <>
      <RankingsFigure
        title="Does it matter which model grades the answers?"
        subtitle={`A jury of language models grades ${counted(study.selection.benchmarks.length, 'benchmark')} here. Judging alone, ${firstPlaces(verdicts)}`}
        note={sentences(release.judgeStudy?.note, uncovered && `It does not cover ${uncovered}.`)}
        provenance={provenance}
        rankings={[
          { group: '', name: 'The whole jury', standings: together },
          ...verdicts.map(({ judge, standings }) => ({ group: 'Judged only by', name: judge.name, standings })),
        ]}
      />
      <Disclosure summary="More on the jury">
        <TableSection
          title="How lenient each judge is, and how it ranks itself"
          subtitle="A judge that is also being ranked grades its own answers."
          provenance={provenance}
          table={{ rows: verdicts, columns: judgeColumns(verdicts) }}
        />
        <JuryAgreement />
      </Disclosure>
    </>
  );
}

function firstPlaces(verdicts: JudgeVerdict[]): string {
  return groups(verdicts, ({ standings }) => namesOf(leadersOf(standings)))
    .map(([leader, alike]) => {
      const judges = alike.map(({ judge }) => judge.name);
      return `${listed(judges)} ${judges.length > 1 ? 'put' : 'puts'} ${leader} first.`;
    })
    .join(' ');
}

function judgeColumns(verdicts: JudgeVerdict[]): TableColumn<JudgeVerdict>[] {
  const rankBy = (verdict: JudgeVerdict, modelId: string): number | undefined =>
    byModelId(verdict.standings).get(modelId)?.rank;
  const place = (rank: number | undefined): string => (rank === undefined ? NO_FIGURE : ordinal(rank));
  return [
    nameColumn('Judge', ({ judge }) => judge.name),
    figureColumn('Mean score it gives', ({ meanScore }) => meanScore, 2),
    figureColumn('Ranks itself', (own) => rankBy(own, own.judge.id), place, {
      meta: { decimals: 0, className: 'group-end' },
    }),
    textColumn('The other judges rank it', (own) => {
      const others = verdicts.filter((other) => other !== own);
      return (
        rankBy(own, own.judge.id) &&
        listed(others.map((other) => `${place(rankBy(other, own.judge.id))} (${other.judge.name})`))
      );
    }),
  ];
}
