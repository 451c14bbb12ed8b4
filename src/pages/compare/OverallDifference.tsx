import { groups } from 'd3-array';
import type { ReactNode } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import { figureColumn, nameColumn, textColumn } from '../../components/figure/columns.tsx';
import { type DetailedComparison, pairedCases } from '../../domain/comparison/subgroups.ts';
import { type Comparison, compareMeanScores } from '../../domain/comparison/verdict.ts';
import { type Selection, selectionsByCategory } from '../../domain/ranking/selection.ts';
import { averaged } from '../../domain/release/evidence.ts';
import type { Model, Release } from '../../domain/release/release.ts';
import { around, scaled } from '../../domain/uncertainty/interval.ts';
import { counted, formatSigned, sentences } from '../../text/format.ts';
import { averagedIn, countInWords, formatInterval, unitOf, VERDICT_NAMES } from '../../text/verdicts.ts';
import { DifferenceFigure, type DifferenceRow, type Mark } from './DifferenceFigure.tsx';

/** One candidate's mean gain: overall, or in a category or a subgroup. */
interface Mean extends Mark {
  group: string | undefined;
  name: string;
  size: string;
}

export interface MeanRow extends DifferenceRow {
  marks: (Mean | undefined)[];
}

/** The overall difference, then each category's and subgroup's. Empty on one benchmark, whose own row is the answer. */
export function meanRows(release: Release, selection: Selection, comparisons: DetailedComparison[]): MeanRow[] {
  if (comparisons.every((one) => one.counted < 2 && one.subgroups.length === 0)) return [];
  const unit = unitOf(averaged(selection.benchmarks));

  function meanOf(group: Mean['group'], name: string, model: Model, comparison: Comparison): Mean[] {
    const { gain: found, isBounded, onScores: verdict, differences } = comparison;
    const benchmarks = averagedIn(comparison);
    if (!found || benchmarks[0]?.isSafety) return [];
    const cases = pairedCases(differences);
    const size = cases ? counted(cases, 'case') : countInWords(benchmarks);
    if (benchmarks.some(({ scale }) => !scale)) return [{ group, name, size, model, verdict, gain: undefined }];
    const gain = isBounded && Number.isFinite(found.low) ? found : around(found.estimate, 0);
    const points = scaled(gain, unit.size);
    const figures = (
      <>
        <strong>{formatSigned(points.estimate, unit.decimals)}</strong>{' '}
        {gain.low < gain.high && <span className="soft one-line">({formatInterval(points, unit.decimals)})</span>}
      </>
    );
    return [{ group, name, size, model, verdict, gain, figures }];
  }

  const all = selectionsByCategory(release, selection);
  // With a benchmark in each, they would repeat the plot by benchmark.
  const categories = all.length > 1 && all.length < selection.benchmarks.length ? all : [];
  const means = comparisons.flatMap((pair) => [
    ...meanOf(undefined, 'Overall', pair.candidate, pair),
    ...categories.flatMap(({ category, selection: part }) =>
      meanOf('By category', category.name, pair.candidate, compareMeanScores(part, pair)),
    ),
    ...pair.subgroups.flatMap(({ name, comparison }) => meanOf('By subgroup', name, pair.candidate, comparison)),
  ]);
  if (!means.some(({ gain }) => gain)) return [];
  return groups(means, ({ group, name }) => `${group}/${name}`).map(([id, some]) => {
    const { group, name, size } = some[0] as Mean;
    const label = (
      <>
        {group ? name : <strong>{name}</strong>} <span className="note one-line">{size}</span>
      </>
    );
    return {
      id,
      group,
      label,
      marks: comparisons.map(({ candidate }) => some.find(({ model }) => model === candidate)),
    };
  });
}

export function OverallDifference({ rows, comparisons }: { rows: MeanRow[]; comparisons: Comparison[] }): ReactNode {
  const unit = unitOf(averaged(useExplorer().selection.benchmarks));
  const means = rows.flatMap(({ marks }) => marks.filter((mean) => mean !== undefined));
  const figure = (label: string, key: 'estimate' | 'low' | 'high') =>
    figureColumn<Mean>(
      label,
      ({ gain }) => (gain && (key === 'estimate' || gain.low < gain.high) ? gain[key] * unit.size : undefined),
      formatSigned,
    );
  const columns = [
    nameColumn<Mean>('Part', ({ name }) => name),
    textColumn<Mean>('Model', ({ model }) => model.name),
    textColumn<Mean>('Rests on', ({ size }) => size),
    figure(`Gain, in points ${unit.scale}`, 'estimate'),
    figure('95% low', 'low'),
    figure('95% high', 'high'),
    textColumn<Mean>('Verdict', ({ verdict }) => VERDICT_NAMES[verdict]),
  ];
  return (
    <DifferenceFigure
      {...{ comparisons, rows, unit }}
      scope=", in mean score"
      table={{ rows: means, columns }}
      note={sentences(
        comparisons[0]?.isSample && 'With six or more benchmarks, a line also allows for having chosen different ones.',
        means.some(({ gain }) => gain && gain.low === gain.high) &&
          'A point has no line where a benchmark behind it cannot be tested.',
      )}
    />
  );
}
