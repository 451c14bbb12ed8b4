import { type ReactNode, useMemo } from 'react';
import { isSmall, useAnalysis } from '../../components/context/analysis.ts';
import { useExplorer } from '../../components/context/explorer.tsx';
import { figureColumn, nameColumn, textColumn } from '../../components/figure/columns.tsx';
import { TableSection } from '../../components/figure/Figure.tsx';
import { type RaterStudy, raterStudies } from '../../domain/comparison/raters.ts';
import { givenEvidence } from '../../domain/release/evidence.ts';
import type { Benchmark } from '../../domain/release/release.ts';
import { capitalized, formatShare } from '../../text/format.ts';
import { agreementInWords, leniencyInWords, ratersSentence } from '../../text/raters.ts';
import { Failure } from '../../ui/Boundary.tsx';

const COLUMNS = [
  nameColumn<RaterStudy>('Criterion', ({ name }) => name),
  textColumn<RaterStudy>('Agreement', ({ agreement }) => capitalized(agreementInWords(agreement))),
  figureColumn<RaterStudy>('Answers rated twice', ({ agreement }) => agreement?.answers ?? 0, 0),
  figureColumn<RaterStudy>('Given the same score', ({ agreement }) => agreement?.unanimous, formatShare),
  textColumn<RaterStudy>('Widest gap in leniency', leniencyInWords),
];

export function Raters(): ReactNode {
  const { selection } = useExplorer();
  const rated = useMemo(() => selection.benchmarks.filter(hasRaters), [selection]);
  const atOnce = isSmall(selection) ? raterStudies : undefined;
  const { result: studies, failure } = useAnalysis('raterStudies', rated[0] && [rated, selection.pool], atOnce);
  if (failure) return <Failure what="the raters’ agreement" error={failure.error} />;
  if (!studies?.length) return null;
  return (
    <TableSection
      title="Do the raters agree?"
      subtitle={ratersSentence(studies)}
      table={{ rows: studies, columns: COLUMNS }}
      note="Over every model’s answers. For the intraclass correlation (ICC) and Fleiss’ kappa, 1 is full agreement and 0 is what chance would give. Leniency is rough where raters share few cases. Raters are numbered as they first appear, since their names are not kept."
    />
  );
}

function hasRaters({ evidence }: Benchmark): boolean {
  return givenEvidence(evidence).some((one) => one.evidence.itemScores?.ratings);
}
