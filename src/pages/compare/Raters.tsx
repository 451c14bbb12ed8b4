import { type ReactNode, useMemo } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import { benchmarkColumn, figureColumn, textColumn } from '../../components/figure/columns.tsx';
import { TableSection } from '../../components/figure/Figure.tsx';
import { type RaterStudy, raterStudies } from '../../domain/comparison/raters.ts';
import { capitalized, formatFigure, formatShare } from '../../text/format.ts';
import { agreementInWords, leniencyInWords, ratersSentence } from '../../text/raters.ts';

const COLUMNS = [
  benchmarkColumn<RaterStudy>(),
  textColumn<RaterStudy>('Agreement', ({ agreement }) => capitalized(agreementInWords(agreement))),
  figureColumn<RaterStudy>(
    'Answers rated twice',
    ({ agreement }) => agreement?.answers ?? 0,
    (count) => formatFigure(count, 0),
  ),
  figureColumn<RaterStudy>('Given the same score', ({ agreement }) => agreement?.unanimous, formatShare),
  textColumn<RaterStudy>('Widest gap in leniency', leniencyInWords),
];

export function Raters(): ReactNode {
  const { benchmarks, pool } = useExplorer().selection;
  const studies = useMemo(() => raterStudies(benchmarks, pool), [benchmarks, pool]);
  if (studies.length === 0) return null;
  return (
    <TableSection
      title="Do the raters agree?"
      subtitle={ratersSentence(studies)}
      table={{ rows: studies, columns: COLUMNS, idOf: ({ benchmark }) => benchmark.id }}
      note="Over every model’s answers. The ICC is the intraclass correlation for one rating, ICC(1,1), and kappa is Fleiss’: 1 is full agreement, and 0 is what chance would give. Raters are numbered as they first appear, since their names are not kept."
    />
  );
}
