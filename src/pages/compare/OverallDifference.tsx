import { groups } from 'd3-array';
import { type ReactNode, useMemo } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import { figureColumn, nameColumn, textColumn } from '../../components/figure/columns.tsx';
import { Figure } from '../../components/figure/Figure.tsx';
import { isSignificant, type Verdict } from '../../domain/comparison/difference.ts';
import { pairedCases } from '../../domain/comparison/subgroups.ts';
import { type Comparison, compareMeanScores } from '../../domain/comparison/verdict.ts';
import { selectionsByCategory } from '../../domain/ranking/selection.ts';
import { averaged } from '../../domain/release/evidence.ts';
import type { Model } from '../../domain/release/release.ts';
import { around, type Interval, scaled } from '../../domain/uncertainty/interval.ts';
import { counted, formatCount, formatSigned, sentences } from '../../text/format.ts';
import { averagedIn, countInWords, formatInterval, type Unit, unitOf, VERDICT_NAMES } from '../../text/verdicts.ts';
import { Marker } from '../../ui/Marker.tsx';
import { DifferencePlot, type DifferenceRow, VerdictTag } from './DifferencePlot.tsx';
import { type Switch, titleOf, verdictsOf } from './switches.ts';

const MOST_PLOTTED = 40;

/** The whole selection or one part of it, for one candidate. */
export interface Part {
  group: string | undefined;
  name: string;
  size: string;
  model: Model;
  verdict: Verdict;
  /** It has no width where the evidence sets no bounds, and is absent where a benchmark has no scale. */
  gain: Interval | undefined;
}

function comparedPart(group: Part['group'], name: string, model: Model, comparison: Comparison): Part[] {
  const { gain, isBounded, onScores: verdict, differences } = comparison;
  const benchmarks = averagedIn(comparison);
  if (!gain || benchmarks[0]?.isSafety) return [];
  const cases = pairedCases(differences);
  const size = cases ? counted(cases, 'case') : countInWords(benchmarks);
  const drawn = isBounded && Number.isFinite(gain.low) ? gain : around(gain.estimate, 0);
  return [{ group, name, size, model, verdict, gain: benchmarks.every(({ scale }) => scale) ? drawn : undefined }];
}

/** The overall difference, then each category's and subgroup's. Empty on one benchmark, whose own row is the answer. */
export function useParts(switches: Switch[]): Part[] {
  const { release, selection } = useExplorer();
  return useMemo(() => {
    if (switches.every(({ comparison, subgroups }) => comparison.counted < 2 && subgroups.length === 0)) return [];
    const all = selectionsByCategory(release, selection);
    // With a benchmark in each, they would repeat the plot by benchmark.
    const categories = all.length > 1 && all.length < selection.benchmarks.length ? all : [];
    const parts = switches.flatMap((pair) => [
      ...comparedPart(undefined, 'Overall', pair.candidate, pair.comparison),
      ...categories.flatMap(({ category, selection: part }) =>
        comparedPart('By category', category.name, pair.candidate, compareMeanScores(part, pair)),
      ),
      ...pair.subgroups.flatMap(({ name, comparison }) =>
        comparedPart('By subgroup', name, pair.candidate, comparison),
      ),
    ]);
    return parts.some(({ gain }) => gain) ? parts : [];
  }, [release, selection, switches]);
}

export function partRows(parts: readonly Part[], switches: Switch[], unit: Unit): DifferenceRow[] {
  return groups(parts, ({ group, name }) => `${group}/${name}`).map(([id, some]) => {
    const { group, name, size } = some[0] as Part;
    return {
      id,
      group,
      isKept: !group,
      label: (
        <>
          {group ? name : <strong>{name}</strong>} <span className="note part-size">{size}</span>
        </>
      ),
      marks: switches.map(({ candidate }) => some.find(({ model }) => model === candidate)),
      note: some.map((part) => <PartNote key={part.model.id} {...{ part, unit }} isMarked={switches.length > 1} />),
    };
  });
}

/** The one interval that the verdict rests on, above the same for each category and subgroup. */
export function OverallDifference({ parts, switches }: { parts: Part[]; switches: Switch[] }): ReactNode {
  const { selection } = useExplorer();

  const unit = unitOf(averaged(selection.benchmarks));
  const rows = partRows(parts, switches, unit);
  const plotted = rows.filter(
    ({ marks }, index) => index < MOST_PLOTTED || marks.some((mark) => mark?.verdict === 'worse'),
  );
  const figure = (label: string, key: 'estimate' | 'low' | 'high') =>
    figureColumn<Part>(
      label,
      ({ gain }) => (gain && (key === 'estimate' || gain.low < gain.high) ? gain[key] * unit.size : undefined),
      formatSigned,
    );
  return (
    <Figure
      provenance={verdictsOf(switches)}
      title={`${titleOf(switches)}, in mean score`}
      note={sentences(
        parts.some(({ gain }) => gain && gain.low < gain.high) &&
          'Lines are 95% intervals: one that does not reach zero is significant.',
        parts.some(({ verdict, gain }) => isSignificant(verdict) && gain && gain.low < 0 && gain.high > 0) &&
          'So is a bold one that does, where the model wins or loses on too many of the benchmarks for chance.',
        switches[0]?.comparison.isSample &&
          'Over six or more tests, a line also shows how much the result could change with a different set of them.',
        parts.some(({ gain }) => gain && gain.low === gain.high) &&
          'A point has no line where a benchmark behind it cannot be tested.',
        plotted.length < rows.length && `The table has all ${formatCount(rows.length)} rows.`,
      )}
      table={{
        rows: parts,

        columns: [
          nameColumn<Part>('Part', ({ name }) => name),
          textColumn<Part>('Model', ({ model }) => model.name),
          textColumn<Part>('Rests on', ({ size }) => size),
          figure(`Gain, in points ${unit.scale}`, 'estimate'),
          figure('95% low', 'low'),
          figure('95% high', 'high'),
          textColumn<Part>('Verdict', ({ verdict }) => VERDICT_NAMES[verdict]),
        ],
      }}
    >
      <DifferencePlot models={switches.map(({ candidate }) => candidate)} unit={unit} rows={plotted} />
    </Figure>
  );
}

function PartNote({ part, unit, isMarked }: { part: Part; unit: Unit; isMarked: boolean }): ReactNode {
  const gain = part.gain && scaled(part.gain, unit.size);
  return (
    <div className="change-note">
      <VerdictTag verdict={part.verdict} /> {gain && <strong>{formatSigned(gain.estimate, unit.decimals)}</strong>}{' '}
      {gain && gain.low < gain.high && <span className="soft">({formatInterval(gain, unit.decimals)})</span>}{' '}
      {isMarked && <Marker series={part.model.row} />}
    </div>
  );
}
