import type { ReactNode } from 'react';
import { type AnswerLength, AT_CAP } from '../../domain/release/answer-length.ts';
import type { Benchmark } from '../../domain/release/release.ts';
import { counted, formatCount, formatShare } from '../../text/format.ts';
import { namesOf } from '../../text/model-names.ts';
import { linearAxis } from '../../ui/chart/axis.ts';
import { RowPlot, Span, Tick } from '../../ui/chart/RowPlot.tsx';
import { useExplorer } from '../context/explorer.tsx';
import { figureColumn, modelColumn } from '../figure/columns.tsx';
import { Figure } from '../figure/Figure.tsx';
import { ModelName } from '../names/names.tsx';

const COLUMNS = [
  modelColumn<AnswerLength>(),
  figureColumn<AnswerLength>('Mean tokens', ({ length }) => length, 0),
  figureColumn<AnswerLength>('Limit', ({ cap }) => cap, 0),
];

/** How much each model wrote, against how much it was allowed to. */
export function AnswerLengths({ benchmark, lengths }: { benchmark: Benchmark; lengths: AnswerLength[] }): ReactNode {
  const { release } = useExplorer();
  const unrecorded = release.models.filter(
    (one) => one.importedFrom === undefined && !lengths.some(({ model }) => model === one),
  );
  // The largest cap is many times any answer, and an axis that reached it would flatten every bar.
  const leastCap = Math.min(...lengths.map(({ cap }) => cap));
  const axis = linearAxis('Mean length of an answer, in tokens (a token is about ¾ of a word)', [
    0,
    leastCap,
    ...lengths.map(({ length }) => length),
  ]);
  return (
    <Figure
      title="Were answers cut off?"
      subtitle={`The upright mark is the longest answer that was allowed. Where the average answer reaches ${formatShare(AT_CAP)} of it, many were probably cut off.`}
      note={`Hidden reasoning is not counted.${unrecorded.length > 0 ? ` Not recorded: ${namesOf(unrecorded, 6)}.` : ''}`}
      noteSource={release.tokenStudy?.source}
      provenance={{ denominator: `${release.name} · ${benchmark.name} · ${counted(lengths.length, 'model')}` }}
      table={{ rows: lengths, columns: COLUMNS }}
    >
      <RowPlot
        axis={axis}
        rows={lengths.map(({ model, length, cap, isAtCap }) => ({
          id: model.id,
          group: `Allowed ${formatCount(cap)} tokens`,
          label: <ModelName model={model} />,
          marks: (
            <>
              <Span from={0} to={length} thickness={10} colour={isAtCap ? 'var(--caution)' : 'var(--rule-strong)'} />
              {cap <= axis.domain[1] && <Tick value={cap} colour="var(--ink)" />}
            </>
          ),
          note: `${formatCount(Math.round(length))}${isAtCap ? ', at the limit' : ''}`,
        }))}
      />
    </Figure>
  );
}
