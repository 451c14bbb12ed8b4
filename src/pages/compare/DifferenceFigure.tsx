import { greatest, groups, sort } from 'd3-array';
import { type ComponentProps, type ReactNode, useContext, useState } from 'react';
import { Figure } from '../../components/figure/Figure.tsx';
import { ModelKey, ModelName } from '../../components/names/names.tsx';
import { isDefined } from '../../domain/collections.ts';
import { isSignificant, type Verdict } from '../../domain/comparison/difference.ts';
import type { Comparison } from '../../domain/comparison/verdict.ts';
import { type Model, shortName } from '../../domain/release/release.ts';
import { type Interval, scaled } from '../../domain/uncertainty/interval.ts';
import { ownNames } from '../../export/provenance.ts';
import { formatCount, formatSigned, listed, NO_FIGURE, sentences } from '../../text/format.ts';
import { comparisonsHeadline, type Unit, VERDICT_HEADINGS, VERDICT_NAMES } from '../../text/verdicts.ts';
import { type Axis, linearAxis } from '../../ui/chart/axis.ts';
import { InImage } from '../../ui/chart/image-layout.ts';
import { Dot, type RowName, RowPlot, Span } from '../../ui/chart/RowPlot.tsx';
import { Marker, useSeriesColour } from '../../ui/Marker.tsx';

/** One model's gain over the baseline. */
export interface Mark {
  model: Model;
  verdict: Verdict;
  /** Undefined where it has no place on the axis. */
  gain: Interval | undefined;
  /** Its interval comes from the number of cases alone. */
  isCautious?: boolean;
  figures?: ReactNode;
  /** A line under the figures. */
  detail?: ReactNode;
}

export interface DifferenceRow extends RowName {
  /** Stands in for the label beside panels, which leave it little room. */
  briefLabel?: ReactNode;
  /** One for each model after the baseline. */
  marks: (Mark | undefined)[];
}

/** The narrowest axis, so that a trivial gap never fills it. As a share of the scale. */
const LEAST_REACH = 0.05;
/** An image that would stack more marks than this gives each model a panel, and so each row one line. */
const MOST_STACKED = 15;
/** Keeps the furthest marker inside its panel. As a share of the axis. */
const PANEL_MARGIN = 0.06;
/** On the page, a longer plot opens folded. */
const MOST_UNFOLDED = 40;
/** How many rows are drawn besides the significant losses. */
const MOST_OTHERS = { folded: 16, unfolded: 100 };

interface DifferenceFigureProps<Row extends object>
  extends Pick<ComponentProps<typeof Figure<Row>>, 'subtitle' | 'tools' | 'table' | 'note'> {
  comparisons: Comparison[];
  /** Ends the title. */
  scope: string;
  rows: DifferenceRow[];
  unit: Unit;
}

/** Gains around zero with their intervals. A significant one is drawn bold. */
export function DifferenceFigure<Row extends object>(props: DifferenceFigureProps<Row>): ReactNode {
  const { comparisons, scope, rows, unit, note, ...figure } = props;
  const [first, another] = comparisons;
  if (!first) return null;
  const candidates = comparisons.map(({ candidate }) => candidate);
  // An export lacks the pickers that mark the user's models. A plot of several has a key, which marks those.
  const own = ownNames(another ? [first.baseline] : [first.baseline, first.candidate]);
  const marks = rows.flatMap((row) => row.marks).filter(isDefined);
  const prioritized = withPriorities(rows);
  return (
    <Figure
      {...figure}
      title={`${another ? 'Against' : `${shortName(first.candidate)} against`} ${shortName(first.baseline)}${scope}`}
      provenance={{ verdict: sentences(`${comparisonsHeadline(comparisons)}.`, own[0] && `Yours: ${listed(own)}.`) }}
      note={sentences(
        marks.some(({ gain }) => gain && gain.low < gain.high) &&
          'Lines are 95% confidence intervals, and are bold where the difference is significant.',
        marks.some(({ verdict, gain }) => isSignificant(verdict) && gain && gain.low < 0 && gain.high > 0) &&
          'A bold line crosses zero where the model wins or loses on too many benchmarks for chance.',
        marks.some(({ isCautious }) => isCautious) &&
          '* Only the number of cases is known, so the line is on the wide side.',
        marks.some(({ gain }) => !gain) && 'A benchmark with no fixed scale is not drawn.',
        note,
        foremost(prioritized, MOST_OTHERS.unfolded).length < rows.length &&
          `The table has all ${formatCount(rows.length)} rows.`,
      )}
    >
      <Plot rows={prioritized} models={candidates} unit={unit} />
    </Figure>
  );
}

/**
 * The overall row and significant losses are 0. Then come significant gains, then the largest gaps, from each side in
 * turn: those of one side alone could show a model's losses and none of its gains.
 */
function withPriorities(rows: readonly DifferenceRow[]): DifferenceRow[] {
  const gapOf = ({ marks }: DifferenceRow): number =>
    greatest(marks, (mark) => Math.abs(mark?.gain?.estimate ?? 0))?.gain?.estimate ?? 0;
  const has = ({ marks }: DifferenceRow, verdict: Verdict): boolean => marks.some((mark) => mark?.verdict === verdict);
  const others = sort(rows, (row) => -Math.abs(gapOf(row))).filter((row) => row.group && !has(row, 'worse'));
  const priorities = new Map(
    groups(others, (row) => (has(row, 'better') ? 'better' : gapOf(row) < 0)).flatMap(([side, some]) =>
      some.map((row, place) => [row, 1 + place + (side === 'better' ? 0 : rows.length)]),
    ),
  );
  return rows.map((row) => ({ ...row, priority: priorities.get(row) ?? 0 }));
}

function foremost(rows: readonly DifferenceRow[], mostOthers: number): DifferenceRow[] {
  const others = sort(rows, ({ priority }) => priority).filter(({ priority }) => priority);
  const dropped = new Set(others.slice(mostOthers));
  return rows.filter((row) => !dropped.has(row));
}

function Plot({ rows, models, unit }: { rows: DifferenceRow[]; models: Model[]; unit: Unit }): ReactNode {
  const isImage = useContext(InImage) !== undefined;
  const [isUnfolded, setUnfolded] = useState(false);
  const colourOf = useSeriesColour();
  const isSeveral = models.length > 1;
  const hasPanels = isImage && isSeveral && rows.length * models.length > MOST_STACKED;
  const all = foremost(rows, MOST_OTHERS.unfolded);
  // An image leaves out rows by the same priorities, as far as its own size needs.
  const few = !isImage && rows.length > MOST_UNFOLDED ? foremost(rows, MOST_OTHERS.folded) : all;

  function drawn(mark: Mark | undefined, lane?: number): ReactNode {
    if (!mark?.gain) return null;
    const { estimate, low, high } = scaled(mark.gain, unit.size);
    const [colour, thickness] = isSignificant(mark.verdict) ? [colourOf(mark.model.row), 4] : ['var(--rule-strong)', 2];
    return [
      <Span key="line" from={low} to={high} {...{ lane, colour, thickness }} />,
      <Dot key="dot" value={estimate} series={mark.model.row} lane={lane} />,
    ];
  }

  return (
    <div>
      {isSeveral && !hasPanels && <ModelKey models={models} />}
      {few.length < all.length && (
        <p className="note">
          {!isUnfolded &&
            `Showing ${few.length} of ${formatCount(rows.length)}: significant differences first, then the largest. `}
          <button
            type="button"
            className="text-button screen-only"
            aria-expanded={isUnfolded}
            onClick={() => setUnfolded(!isUnfolded)}
          >
            {isUnfolded ? 'Show fewer' : `Show ${formatCount(all.length - few.length)} more`}
          </button>
        </p>
      )}
      <RowPlot
        axis={gainAxis(all, unit, hasPanels)}
        reference={0}
        lanes={hasPanels ? 1 : models.length}
        panels={hasPanels ? models.map((model) => ({ id: model.id, heading: <ModelName model={model} /> })) : undefined}
        rows={(isUnfolded ? all : few).map(({ marks, briefLabel, ...row }) =>
          hasPanels
            ? {
                ...row,
                label: briefLabel ?? row.label,
                cells: marks.map((mark) => ({ marks: drawn(mark), note: briefNote(mark, unit) })),
              }
            : {
                ...row,
                marks: marks.map(drawn),
                note: models.map((model, lane) => (
                  <Note key={model.id} mark={marks[lane]} heading={row.group} marked={isSeveral ? model : undefined} />
                )),
              },
        )}
      />
    </div>
  );
}

function gainAxis(rows: readonly DifferenceRow[], unit: Unit, isNarrow: boolean): Axis {
  const ends = rows
    .flatMap(({ marks }) => marks.flatMap((mark) => (mark?.gain ? [mark.gain.low, mark.gain.high] : [])))
    .concat(-LEAST_REACH, LEAST_REACH)
    .map((end) => end * unit.size);
  const round = linearAxis(`← Worse · points ${unit.scale} · Better →`, ends);
  const axis = { ...round, format: (tick: number) => `${tick > 0 ? '+' : ''}${round.format(tick)}` };
  if (!isNarrow) return axis;
  // A narrow panel has no room to spare for round ends.
  const margin = PANEL_MARGIN * (Math.max(...ends) - Math.min(...ends));
  const [least, most] = [Math.min(...ends) - margin, Math.max(...ends) + margin];
  return { ...axis, domain: [least, most], ticks: axis.ticks.filter((tick) => tick >= least && tick <= most) };
}

/** The verdict is left out where the heading above the row gives it. */
function Note({ mark, heading, marked }: { mark?: Mark; heading?: string; marked?: Model }): ReactNode {
  return (
    <div className="change-note">
      <div>
        {mark && heading !== VERDICT_HEADINGS[mark.verdict] && (
          <span className={`verdict ${mark.verdict}`}>{VERDICT_NAMES[mark.verdict]}</span>
        )}{' '}
        {mark ? mark.figures : 'no score'}
        {mark?.isCautious !== undefined && <span className="cautious">{mark.isCautious && '*'}</span>}
        {mark?.detail && <p className="soft">{mark.detail}</p>}
      </div>
      {marked && <Marker series={marked.row} />}
    </div>
  );
}

function briefNote(mark: Mark | undefined, unit: Unit): ReactNode {
  if (!mark) return NO_FIGURE;
  return (
    <span className={`one-line verdict ${mark.verdict}`}>
      {mark.gain ? formatSigned(mark.gain.estimate * unit.size, unit.decimals) : VERDICT_NAMES[mark.verdict]}
      <span className="cautious">{mark.isCautious && '*'}</span>
    </span>
  );
}
