import { type ReactNode, useMemo } from 'react';
import { AnswersButton } from '../../components/answers/AnswersButton.tsx';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { benchmarkColumn, figureColumn, textColumn } from '../../components/figure/columns.tsx';
import { Figure } from '../../components/figure/Figure.tsx';
import { BenchmarkName } from '../../components/names/names.tsx';
import { UnknownSort } from '../../components/page/dead-ends.tsx';
import { idsOf, isDefined } from '../../domain/collections.ts';
import { type Difference, gainOf, type Pair, type Verdict } from '../../domain/comparison/difference.ts';
import { averaged } from '../../domain/release/evidence.ts';
import { type Benchmark, type Model, scoreOf, shortName } from '../../domain/release/release.ts';
import { groupName } from '../../domain/release/taxonomy.ts';
import { counted, formatCount, formatScore, formatSigned, sentences } from '../../text/format.ts';
import { chanceSentence, testInWords, unitOf, VERDICT_NAMES } from '../../text/verdicts.ts';
import { Segmented } from '../../ui/controls.tsx';
import { Marker } from '../../ui/Marker.tsx';
import type { TableColumn } from '../../ui/table/table.ts';
import { DifferencePlot, type Mark, VerdictTag } from './DifferencePlot.tsx';
import { type Part, partRows } from './OverallDifference.tsx';
import { type Switch, titleOf, verdictsOf } from './switches.ts';

const ORDERS = { gap: 'By verdict', category: 'By category' };
const GROUPS: Record<Verdict, string> = {
  worse: 'Significantly worse',
  better: 'Significantly better',
  unclear: 'No significant difference',
  untested: 'Cannot be tested',
};
/** Past this many, the plot keeps every significant loss and the largest other gaps. The table has the rest. */
const MOST_PLOTTED = 100;

interface Row {
  benchmark: Benchmark;
  /** One for each model after the baseline. */
  differences: (Difference | undefined)[];
  marks: (Mark | undefined)[];
  /** The gravest of the marks' verdicts, and the lowest of their gains. */
  verdict: Verdict;
  least: number;
}

/** `overall` heads the plot where it has no figure of its own. */
export function BenchmarkDifferences({ switches, overall }: { switches: Switch[]; overall: Part[] }): ReactNode {
  const { release, view, selection } = useExplorer();
  const update = useUpdate();
  const benchmarks = useMemo(() => averaged(selection.benchmarks), [selection]);
  const unordered = useMemo(() => rowsOf(benchmarks, switches), [benchmarks, switches]);
  const hasCategories = new Set(unordered.map(({ benchmark }) => benchmark.category)).size > 1;
  const order = hasCategories && view.sort?.column === 'category' ? 'category' : 'gap';
  const rows = useMemo(() => {
    const places = new Map(
      [...Object.keys(GROUPS), ...idsOf(release.suite.categories).map((id) => `/${id}`)].map((id, at) => [id, at]),
    );
    const placeOf = (row: Row): number => places.get(order === 'gap' ? row.verdict : `/${row.benchmark.category}`) ?? 0;
    return unordered.toSorted((a, b) => placeOf(a) - placeOf(b) || a.least - b.least);
  }, [release, unordered, order]);
  if (rows.length === 0) return null;

  const largest = new Set(rows.toSorted((a, b) => Math.abs(b.least) - Math.abs(a.least)).slice(0, MOST_PLOTTED));
  const plotted = rows.filter((row) => row.verdict === 'worse' || largest.has(row));
  const differences = rows.flatMap((row) => row.differences).filter(isDefined);
  const unshared = benchmarks.length - rows.length;
  const isSingle = switches.length === 1;
  const unit = unitOf(rows.map(({ benchmark }) => benchmark));
  const split =
    rows.length < 2 ? '' : `, by ${rows.every(({ benchmark }) => benchmark.caseSet) ? 'criterion' : 'benchmark'}`;
  return (
    <Figure
      provenance={verdictsOf(switches)}
      title={`${titleOf(switches)}${split}`}
      subtitle={chanceSentence(differences.map(({ verdict }) => verdict)) || undefined}
      tools={
        hasCategories &&
        rows.length > 2 && (
          <Segmented
            label="Order"
            options={ORDERS}
            value={order}
            onChange={(column) => update({ sort: column === 'gap' ? undefined : { column, descending: false } })}
          />
        )
      }
      table={{ rows, columns: tableColumns(switches) }}
      note={sentences(
        differences.some(({ interval }) => interval) && 'Lines are 95% intervals.',
        differences.some(({ grounds }) => grounds === 'item-count') &&
          '* From the number of items alone, so the interval is wider than it need be.',
        !isSingle &&
          order === 'gap' &&
          new Set(rows.map(({ verdict }) => verdict)).size > 1 &&
          'Each benchmark is listed under its worst verdict.',
        unshared > 0 &&
          `${counted(unshared, 'benchmark')} without both scores ${unshared > 1 ? 'are' : 'is'} left out.`,
        plotted.length < rows.length && `The table has all ${formatCount(rows.length)}.`,
        rows.some(({ benchmark }) => !benchmark.scale) && 'A benchmark with no bounded scale is not drawn.',
      )}
    >
      <UnknownSort columns={Object.keys(ORDERS).map((id) => ({ id }))} />
      <DifferencePlot
        models={switches.map(({ candidate }) => candidate)}
        unit={unit}
        rows={partRows(overall, switches, unit).concat(
          plotted.map(({ benchmark, marks, differences, verdict }) => ({
            id: benchmark.id,
            label: <BenchmarkName benchmark={benchmark} />,
            briefLabel: <BenchmarkName benchmark={benchmark} isBrief />,
            group: order === 'gap' ? headingOf(verdict, isSingle) : groupName(release, benchmark.category),
            marks,
            note: switches.map((pair, lane) => (
              <Scores
                key={pair.candidate.id}
                pair={pair}
                found={differences[lane]}
                isTagged={!isSingle || order !== 'gap'}
                isMarked={!isSingle}
              />
            )),
          })),
        )}
      />
    </Figure>
  );
}

function headingOf(verdict: Verdict, isSingle: boolean): string {
  const isSignificant = verdict === 'worse' || verdict === 'better';
  return `${GROUPS[verdict]}${isSignificant && !isSingle ? ' for at least one' : ''}`;
}

function rowsOf(benchmarks: readonly Benchmark[], switches: Switch[]): Row[] {
  const lookups = switches.map(({ comparison }) => new Map(comparison.differences.map((one) => [one.benchmark, one])));
  return benchmarks.flatMap((benchmark) => {
    const differences = lookups.map((lookup) => lookup.get(benchmark));
    const marks = switches.map((pair, lane): Mark | undefined => {
      const found = differences[lane];
      if (!found) return undefined;
      const gain = benchmark.scale && gainOf(found, pair);
      return { model: pair.candidate, verdict: found.verdict, gain, isCautious: found.grounds === 'item-count' };
    });
    const verdict = (Object.keys(GROUPS) as Verdict[]).find((one) => marks.some((mark) => mark?.verdict === one));
    const least = Math.min(...marks.flatMap((mark) => (mark ? (mark.gain?.estimate ?? 0) : [])));
    return verdict ? { benchmark, differences, marks, verdict, least } : [];
  });
}

interface ScoresProps {
  pair: Pair;
  found: Difference | undefined;
  isTagged: boolean;
  isMarked: boolean;
}

function Scores({ pair, found, isTagged, isMarked }: ScoresProps): ReactNode {
  const [before, after] = [pair.baseline, pair.candidate].map(
    (model) => found && formatScore(found.benchmark, scoreOf(found.benchmark, model)),
  );
  // Published item scores come without the answers.
  const hasAnswers = [pair.baseline, pair.candidate].some(({ importedFrom }) => importedFrom !== undefined);
  return (
    <div className="change-note">
      {found && isTagged && <VerdictTag verdict={found.verdict} />} {found ? `${before} → ${after}` : 'no score'}
      <span className="cautious">{found?.grounds === 'item-count' && '*'}</span>
      {isMarked && <Marker series={pair.candidate.row} />}
      {found && (found.paired || found.raters || found.grounds === 'items') && (
        <div className="soft">
          {testInWords(found)}{' '}
          {hasAnswers && (
            <AnswersButton
              benchmark={found.benchmark}
              {...pair}
              className="text-button screen-only"
              label={`See the answers on ${found.benchmark.name}`}
            >
              See the answers
            </AnswersButton>
          )}
        </div>
      )}
    </div>
  );
}

function tableColumns(switches: Switch[]): TableColumn<Row>[] {
  const score = (model: Model): TableColumn<Row> =>
    figureColumn(model.name, ({ benchmark }) => scoreOf(benchmark, model));
  const columns = switches.flatMap(({ baseline, candidate }, lane) => {
    const name = shortName(candidate);
    const of = ({ differences }: Row): Difference | undefined => differences[lane];
    const words = (label: string, say: (found: Difference) => string): TableColumn<Row> =>
      textColumn(`${name}, ${label}`, (row) => [of(row)].filter(isDefined).map(say)[0]);
    return [
      ...(lane === 0 ? [score(baseline)] : []),
      score(candidate),
      figureColumn<Row>(`${name}, difference`, (row) => of(row)?.difference, formatSigned),
      figureColumn<Row>(`${name}, 95% low`, (row) => of(row)?.interval?.low, formatSigned),
      figureColumn<Row>(`${name}, 95% high`, (row) => of(row)?.interval?.high, formatSigned),
      words('verdict', ({ verdict }) => VERDICT_NAMES[verdict]),
      words('test', testInWords),
    ];
  });
  return [benchmarkColumn(), ...columns.map((column, index) => ({ ...column, id: String(index) }))];
}
