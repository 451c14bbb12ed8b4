import type { ReactNode } from 'react';
import { useMemo } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import { nameColumn, textColumn } from '../../components/figure/columns.tsx';
import { Figure } from '../../components/figure/Figure.tsx';
import { getOrCompute } from '../../domain/collections.ts';
import type { Verdict } from '../../domain/comparison/difference.ts';
import { compareBySubgroup } from '../../domain/comparison/subgroups.ts';
import { compareMeanScores } from '../../domain/comparison/verdict.ts';
import { selectionsByCategory } from '../../domain/ranking/selection.ts';
import type { Model } from '../../domain/release/release.ts';
import type { Interval } from '../../domain/uncertainty/interval.ts';
import { capitalized, counted, formatCount, formatSigned } from '../../text/format.ts';
import { chanceSentence, VERDICT_NAMES } from '../../text/verdicts.ts';
import { Marker } from '../../ui/Marker.tsx';
import { DifferencePlot, VerdictTag } from './DifferencePlot.tsx';
import { intervalColumns, type Switch, verdictsOf } from './OverallDifference.tsx';

const MOST_PLOTTED = 40;

/** One part of the selection, for one candidate. */
interface Part {
  name: string;
  size: string;
  model: Model;
  verdict: Verdict;
  gain: Interval | undefined;
}

export function BySubgroup({ switches }: { switches: Switch[] }): ReactNode {
  const { selection } = useExplorer();
  const parts = useMemo(
    () =>
      switches.flatMap((pair) =>
        compareBySubgroup(selection, pair).map(({ name, cases, comparison: { verdict, gain } }) => ({
          name,
          verdict,
          gain,
          size: counted(cases, 'case'),
          model: pair.candidate,
        })),
      ),
    [selection, switches],
  );
  return <Breakdown noun="subgroup" parts={parts} switches={switches} />;
}

export function ByCategory({ switches }: { switches: Switch[] }): ReactNode {
  const { release, selection } = useExplorer();
  const parts = useMemo(() => {
    const categories = selectionsByCategory(release, selection);
    // With a benchmark in each, this would repeat the plot above.
    if (categories.length < 2 || categories.length === selection.benchmarks.length) return [];
    return switches.flatMap((pair) =>
      categories.flatMap(({ category: { name }, selection: part }) => {
        const { verdict, gain, counted: count } = compareMeanScores(part, pair);
        return count > 0 ? { name, verdict, gain, size: counted(count, 'benchmark'), model: pair.candidate } : [];
      }),
    );
  }, [release, selection, switches]);
  return <Breakdown noun="category" parts={parts} switches={switches} />;
}

function Breakdown({ noun, parts, switches }: { noun: string; parts: Part[]; switches: Switch[] }): ReactNode {
  if (parts.length === 0) return null;
  const byName = new Map<string, Part[]>();
  for (const part of parts) getOrCompute(byName, part.name, () => []).push(part);
  const isWorse = ([, some]: [string, Part[]]): boolean => some.some(({ verdict }) => verdict === 'worse');
  const plotted = [...byName].filter((entry, index) => index < MOST_PLOTTED || isWorse(entry));
  return (
    <Figure
      provenance={verdictsOf(switches)}
      title={`By ${noun}`}
      subtitle={
        chanceSentence(
          parts.map(({ verdict }) => verdict),
          'comparison',
        ) || undefined
      }
      note={`Lines are 95% intervals of the gain in mean score.${plotted.length < byName.size ? ` The table has all ${formatCount(byName.size)}.` : ''}`}
      table={{
        rows: parts,
        idOf: ({ name, model }) => `${model.id}/${name}`,
        columns: [
          nameColumn<Part>(capitalized(noun), ({ name }) => name),
          textColumn<Part>('Model', ({ model }) => model.name),
          textColumn<Part>('Rests on', ({ size }) => size),
          ...intervalColumns<Part>('Gain in points', ({ gain }) => gain, 100),
          textColumn<Part>('Verdict', ({ verdict }) => VERDICT_NAMES[verdict]),
        ],
      }}
    >
      <DifferencePlot
        models={switches.map(({ candidate }) => candidate)}
        label="← Worse · points out of 100 · Better →"
        rows={plotted.map(([name, some]) => ({
          id: name,
          label: (
            <>
              {name} <span className="note part-size">{some[0]?.size}</span>
            </>
          ),
          marks: switches.map(({ candidate }) => some.find(({ model }) => model === candidate)),
          note: some.map(({ model, verdict, gain }) => (
            <div key={model.id} className="change-note">
              <VerdictTag verdict={verdict} /> {gain && formatSigned(gain.estimate * 100, 1)}{' '}
              {switches.length > 1 && <Marker series={model.row} />}
            </div>
          )),
        }))}
      />
    </Figure>
  );
}
