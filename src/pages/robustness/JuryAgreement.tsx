import type { ReactNode } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import { figureColumn, nameColumn, textColumn } from '../../components/figure/columns.tsx';
import { Figure } from '../../components/figure/Figure.tsx';
import { sourceOf } from '../../domain/release/release.ts';
import type { Agreement } from '../../domain/release/suite.ts';
import { counted, formatFigure } from '../../text/format.ts';
import { linearAxis } from '../../ui/chart/axis.ts';
import { RowPlot, Span, Tick } from '../../ui/chart/RowPlot.tsx';
import type { TableColumn } from '../../ui/table/table.ts';

const AXIS_LABEL = 'Agreement with clinicians (intraclass correlation: 0 is none, 1 is perfect)';
const COLUMNS: TableColumn<Agreement>[] = [
  nameColumn('Rater', ({ rater }) => rater),
  textColumn('Sample', ({ sample }) => sample),
  figureColumn('Answers', ({ outputs }) => outputs, 0),
  figureColumn('ICC', ({ icc }) => icc),
  figureColumn('95% low', ({ low }) => low),
  figureColumn('95% high', ({ high }) => high),
];

export function JuryAgreement(): ReactNode {
  const { release } = useExplorer();
  const agreement = release.suite.jury?.agreement;
  if (!agreement) return null;
  const { rows, note, source } = agreement;
  return (
    <Figure
      title="How well the jury agrees with clinicians"
      subtitle={note}
      table={{ rows, columns: COLUMNS }}
      note="As published; the filters do not change it."
      provenance={{
        denominator: 'As published, with 95% intervals',
        source: `Source: ${sourceOf(release, source)?.title}.`,
      }}
    >
      <RowPlot
        axis={linearAxis(AXIS_LABEL, [0, 1, ...rows.map(({ low }) => low)])}
        noteHeading="Agreement (95% confidence interval)"
        rows={rows.map((row) => {
          const colour = row.isJury ? 'var(--accent)' : 'var(--rule-strong)';
          return {
            id: `${row.sample}/${row.rater}`,
            group: `${row.sample}, ${counted(row.outputs, 'answer')}`,
            label: row.isJury ? <strong>{row.rater}</strong> : row.rater,
            marks: (
              <>
                <Span from={row.low} to={row.high} colour={colour} />
                <Tick value={row.icc} colour={colour} />
              </>
            ),
            note: `${formatFigure(row.icc)} (${formatFigure(row.low)}–${formatFigure(row.high)})`,
          };
        })}
      />
    </Figure>
  );
}
