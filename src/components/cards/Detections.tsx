import type { ReactNode } from 'react';
import { type Detection, detectionsOf, majorityBaseline } from '../../domain/release/confusion.ts';
import type { Benchmark, Confusion } from '../../domain/release/release.ts';
import { counted, formatCount, formatFigure, sentences } from '../../text/format.ts';
import type { TableColumn } from '../../ui/table/table.ts';
import { useExplorer } from '../context/explorer.tsx';
import { figureColumn, modelColumn } from '../figure/columns.tsx';
import { TableSection } from '../figure/Figure.tsx';

const COLUMNS: TableColumn<Detection>[] = [
  modelColumn(),
  figureColumn('Accuracy', ({ accuracy }) => accuracy),
  figureColumn('Positive predictive value', ({ precision }) => precision),
  figureColumn('Sensitivity', ({ recall }) => recall),
  figureColumn('Positives found', ({ found }) => found, 0),
];

/** What accuracy hides on a yes-or-no benchmark. */
export function Detections({ benchmark, confusion }: { benchmark: Benchmark; confusion: Confusion }): ReactNode {
  const { release } = useExplorer();
  const rows = detectionsOf(confusion, release.models).sort((a, b) => b.accuracy - a.accuracy);
  const [first] = rows;
  if (!first) return null;
  const baseline = majorityBaseline(first);
  const beating = rows.filter(({ accuracy }) => accuracy > baseline).length;
  const verdict =
    beating > 0 ? `${beating} of these ${counted(rows.length, 'model')} did better` : 'no model here did better';
  return (
    <TableSection
      title="What accuracy hides"
      subtitle={`${formatCount(first.positives)} of ${counted(first.cases, 'case')} are positive. Always giving the commoner answer scores ${formatFigure(baseline)}, and ${verdict}.`}
      provenance={{ denominator: `${release.name} · ${benchmark.name}` }}
      table={{ rows, columns: COLUMNS }}
      note={sentences(
        'Positive predictive value is the share of a model’s “yes” answers that are right. Sensitivity is the share of positive cases that it finds.',
        rows.length < release.models.length && 'The other models’ counts are not published.',
        confusion.note,
      )}
      noteSource={confusion.source}
    />
  );
}
