import { greatest, groups, sort } from 'd3-array';
import { type ReactNode, useContext, useState } from 'react';
import { ModelKey, ModelName } from '../../components/names/names.tsx';
import { isDefined } from '../../domain/collections.ts';
import { isSignificant, type Verdict } from '../../domain/comparison/difference.ts';
import type { Model } from '../../domain/release/release.ts';
import { type Interval, scaled } from '../../domain/uncertainty/interval.ts';
import { formatCount, formatSigned, NO_FIGURE } from '../../text/format.ts';
import { type Unit, VERDICT_NAMES } from '../../text/verdicts.ts';
import { linearAxis } from '../../ui/chart/axis.ts';
import { InImage } from '../../ui/chart/image-layout.ts';
import { Dot, type RowName, RowPlot, Span } from '../../ui/chart/RowPlot.tsx';
import { useSeriesColour } from '../../ui/Marker.tsx';

/** One model's gain over the baseline. */
export interface Mark {
  model: Model;
  verdict: Verdict;
  /** Undefined where it has no place on the axis. */
  gain: Interval | undefined;
  /** Its interval comes from the item count alone. */
  isCautious?: boolean;
}

export interface DifferenceRow extends RowName {
  note: ReactNode;
  /** Stands in for the label beside panels, which leave it little room. */
  briefLabel?: ReactNode;
  /** Never folded away, or left out of an image. */
  isKept?: boolean;
  /** One for each model after the baseline. */
  marks: (Mark | undefined)[];
}

/** The narrowest axis, so that a trivial gap never fills it. As a share of the scale. */
const LEAST_REACH = 0.05;
/** An image that would stack more marks than this gives each model a panel, and so each row one line. */
const MOST_STACKED = 15;
/** Keeps the furthest marker inside its panel. As a share of the axis. */
const PANEL_MARGIN = 0.06;
/** On the page, a longer plot opens with only its significant losses and `KEPT_WHEN_FOLDED` other rows. */
const MOST_UNFOLDED = 40;
const KEPT_WHEN_FOLDED = 16;

interface DifferencePlotProps {
  rows: readonly DifferenceRow[];
  /** The models of each row's marks, where the rows do not name them. */
  models?: readonly Model[];
  unit: Unit;
}

/** Gains around zero with their intervals. A significant difference is drawn bold. */
export function DifferencePlot({ rows, models = [], unit }: DifferencePlotProps): ReactNode {
  const label = `← Worse · points ${unit.scale} · Better →`;
  const imageSize = useContext(InImage)?.size;
  const [isUnfolded, setUnfolded] = useState(false);
  const hasPanels = imageSize !== undefined && models.length > 1 && rows.length * models.length > MOST_STACKED;
  const ends = rows
    .flatMap(({ marks }) => marks.flatMap((mark) => (mark?.gain ? [mark.gain.low, mark.gain.high] : [])))
    .concat(-LEAST_REACH, LEAST_REACH)
    .map((end) => end * unit.size);
  const round = linearAxis(label, ends);
  const axis = { ...round, format: (tick: number) => `${tick > 0 ? '+' : ''}${round.format(tick)}` };
  const priorities = prioritiesOf(rows);
  const ranked = rows.map((row) => ({ ...row, priority: priorities.get(row) }));

  if (hasPanels) {
    // A narrow panel has no room to spare for round ends.
    const margin = PANEL_MARGIN * (Math.max(...ends) - Math.min(...ends));
    const [least, most] = [Math.min(...ends) - margin, Math.max(...ends) + margin];
    return (
      <div>
        <RowPlot
          axis={{
            ...axis,
            label: `${label} · Bold is significant`,
            domain: [least, most],
            ticks: axis.ticks.filter((tick) => tick >= least && tick <= most),
          }}
          reference={0}
          panels={models.map((model) => ({ id: model.id, heading: <ModelName model={model} /> }))}
          rows={ranked.map(({ marks, ...row }) => ({
            ...row,
            label: row.briefLabel ?? row.label,
            cells: marks.map((mark) => ({
              marks: <Gain mark={mark} unit={unit} />,
              note: <GainFigure mark={mark} unit={unit} />,
            })),
          }))}
        />
      </div>
    );
  }
  // An image leaves out rows by the same priorities, as far as its own size needs.
  const lesser =
    imageSize === undefined && rows.length > MOST_UNFOLDED ? ranked.filter(({ priority }) => priority) : [];
  const foldable = new Set(sort(lesser, ({ priority }) => priority).slice(KEPT_WHEN_FOLDED));
  const shown = isUnfolded ? ranked : ranked.filter((row) => !foldable.has(row));
  return (
    <div>
      {models.length > 1 && <ModelKey models={models} />}
      {foldable.size > 0 && (
        <p className="note">
          {!isUnfolded &&
            `Showing ${formatCount(shown.length)} of ${formatCount(rows.length)}: ${rows.some(({ marks }) => marks.some((mark) => mark && isSignificant(mark.verdict))) ? 'every significant loss, then significant gains, then ' : ''}the largest gaps on each side. `}
          <button
            type="button"
            className="text-button screen-only"
            aria-expanded={isUnfolded}
            onClick={() => setUnfolded(!isUnfolded)}
          >
            {isUnfolded ? 'Show fewer' : `Show the other ${formatCount(foldable.size)}`}
          </button>
        </p>
      )}
      <RowPlot
        axis={axis}
        reference={0}
        lanes={rows[0]?.marks.length}
        rows={shown.map((row) => ({
          ...row,
          marks: row.marks.map((mark, lane) => mark && <Gain key={mark.model.id} {...{ mark, unit, lane }} />),
        }))}
      />
    </div>
  );
}

/**
 * Significant losses and kept rows are 0. Then come significant gains, then the largest gaps, from each side in turn: those of one side
 * alone could show a model's losses and none of its gains.
 */
function prioritiesOf(rows: readonly DifferenceRow[]): Map<DifferenceRow, number> {
  const measured = rows.map((row) => {
    const marks = row.marks.filter(isDefined);
    const gains = marks.map(({ gain }) => gain?.estimate ?? 0);
    const found = (['worse', 'better'] as const).find((one) => marks.some(({ verdict }) => verdict === one));
    return { row, found, gap: greatest(gains, (gain) => Math.abs(gain)) ?? 0 };
  });
  const sides = groups(measured, ({ found, gap }) => found ?? gap < 0);
  return new Map(
    sides.flatMap(([, side]) =>
      sort(side, ({ gap }) => -Math.abs(gap)).map(({ row, found }, place) => [
        row,
        found === 'worse' || row.isKept ? 0 : 1 + place + (found ? 0 : rows.length),
      ]),
    ),
  );
}

interface GainProps {
  mark: Mark | undefined;
  unit: Unit;
  lane?: number;
}

function Gain({ mark, unit, lane }: GainProps): ReactNode {
  const seriesColour = useSeriesColour();
  if (!mark?.gain) return null;
  const { estimate, low, high } = scaled(mark.gain, unit.size);
  const colour = isSignificant(mark.verdict) ? seriesColour(mark.model.row) : 'var(--rule-strong)';
  return (
    <>
      <Span from={low} to={high} lane={lane} colour={colour} thickness={isSignificant(mark.verdict) ? 4 : 2} />
      <Dot value={estimate} series={mark.model.row} lane={lane} />
    </>
  );
}

function GainFigure({ mark, unit }: GainProps): ReactNode {
  if (!mark) return NO_FIGURE;
  const { gain, verdict, isCautious } = mark;
  return (
    <span className={`change-note gain verdict ${verdict}`}>
      {gain ? formatSigned(gain.estimate * unit.size, unit.decimals) : VERDICT_NAMES[verdict]}
      <span className="cautious">{isCautious && '*'}</span>
    </span>
  );
}

export function VerdictTag({ verdict }: { verdict: Verdict }): ReactNode {
  return <span className={`verdict ${verdict}`}>{VERDICT_NAMES[verdict]}</span>;
}
