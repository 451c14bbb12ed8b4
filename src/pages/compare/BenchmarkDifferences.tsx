import { min, sort } from 'd3-array';
import type { ReactNode } from 'react';
import { AnswersButton } from '../../components/answers/AnswersButton.tsx';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { benchmarkColumn, figureColumn, textColumn } from '../../components/figure/columns.tsx';
import { BenchmarkName } from '../../components/names/names.tsx';
import { UnknownSort } from '../../components/page/dead-ends.tsx';
import { idsOf, isDefined } from '../../domain/collections.ts';
import { type Difference, isSignificant, type Pair, type Verdict } from '../../domain/comparison/difference.ts';
import type { Comparison } from '../../domain/comparison/verdict.ts';
import { averaged } from '../../domain/release/evidence.ts';
import { type Benchmark, type Model, scoreOf, shortName } from '../../domain/release/release.ts';
import { groupName } from '../../domain/release/taxonomy.ts';
import { counted, decapitalized, formatScore, formatSigned, sentences } from '../../text/format.ts';
import { chanceSentence, testInWords, unitOf, VERDICT_HEADINGS, VERDICT_NAMES } from '../../text/verdicts.ts';
import { Segmented } from '../../ui/controls.tsx';
import type { TableColumn } from '../../ui/table/table.ts';
import { DifferenceFigure, type DifferenceRow, type Mark } from './DifferenceFigure.tsx';

const ORDERS = { gap: 'By verdict', category: 'By category' };
const GRAVEST_FIRST = Object.keys(VERDICT_HEADINGS) as Verdict[];

type BenchmarkMark = Mark & Omit<Difference, 'gain'>;

interface Row extends DifferenceRow {
  benchmark: Benchmark;
  marks: (BenchmarkMark | undefined)[];
  /** The gravest of the marks'. */
  verdict: Verdict;
}

/** `overall` heads the plot where it has no figure of its own. */
export function BenchmarkDifferences({
  comparisons,
  overall,
}: {
  comparisons: Comparison[];
  overall: DifferenceRow[];
}): ReactNode {
  const { release, view, selection } = useExplorer();
  const update = useUpdate();
  const benchmarks = averaged(selection.benchmarks);
  const unordered = rowsOf(benchmarks, comparisons);
  if (unordered.length === 0) return null;

  const hasCategories = new Set(unordered.map(({ benchmark }) => benchmark.category)).size > 1;
  const byCategory = hasCategories && view.sort?.column === 'category';
  const categories = idsOf(release.suite.categories);
  const rows = sort(
    unordered,
    (row) => (byCategory ? categories.indexOf(row.benchmark.category ?? '') : GRAVEST_FIRST.indexOf(row.verdict)),
    (row) => min(row.marks, (mark) => mark?.gain?.estimate) ?? 0,
  ).map((row) => (byCategory ? { ...row, group: groupName(release, row.benchmark.category) } : row));
  const unshared = benchmarks.length - rows.length;
  const chance = chanceSentence(rows.flatMap(({ marks }) => marks.flatMap((mark) => mark?.verdict ?? [])));
  const noun = rows.every(({ benchmark }) => benchmark.caseSet) ? 'criterion' : 'benchmark';
  return (
    <>
      <UnknownSort columns={Object.keys(ORDERS).map((id) => ({ id }))} />
      <DifferenceFigure
        comparisons={comparisons}
        scope={rows.length > 1 ? `, by ${noun}` : ''}
        rows={[...overall, ...rows]}
        unit={unitOf(rows.map(({ benchmark }) => benchmark))}
        subtitle={chance && `Taken one at a time, ${decapitalized(chance)}`}
        tools={
          hasCategories &&
          rows.length > 2 && (
            <Segmented
              label="Order"
              options={ORDERS}
              value={byCategory ? 'category' : 'gap'}
              onChange={(column) => update({ sort: column === 'gap' ? undefined : { column, descending: false } })}
            />
          )
        }
        table={{ rows, columns: tableColumns(comparisons) }}
        note={sentences(
          unshared > 0 &&
            `${counted(unshared, 'benchmark')} without both scores ${unshared > 1 ? 'are' : 'is'} left out.`,
        )}
      />
    </>
  );
}

function rowsOf(benchmarks: readonly Benchmark[], comparisons: Comparison[]): Row[] {
  const lanes = comparisons.map(
    (pair) => new Map(pair.differences.map((found) => [found.benchmark, markOf(found, pair)])),
  );
  return benchmarks.flatMap((benchmark) => {
    const marks = lanes.map((lane) => lane.get(benchmark));
    const verdict = GRAVEST_FIRST.find((one) => marks.some((mark) => mark?.verdict === one));
    if (!verdict) return [];
    return {
      ...{ id: benchmark.id, benchmark, marks, verdict },
      label: <BenchmarkName benchmark={benchmark} />,
      briefLabel: <BenchmarkName benchmark={benchmark} isBrief />,
      group: `${VERDICT_HEADINGS[verdict]}${isSignificant(verdict) && marks.length > 1 ? ' for at least one model' : ''}`,
    };
  });
}

function markOf(found: Difference, { baseline, candidate }: Pair): BenchmarkMark {
  const { benchmark, paired, raters, grounds } = found;
  // Published item scores come without the answers.
  const hasAnswers = (baseline.importedFrom ?? candidate.importedFrom) !== undefined;
  return {
    ...found,
    model: candidate,
    gain: benchmark.scale && found.gain,
    isCautious: grounds === 'item-count',
    figures: [baseline, candidate].map((model) => formatScore(benchmark, scoreOf(benchmark, model))).join(' → '),
    detail: (paired || raters || grounds === 'items') && (
      <>
        {testInWords(found)}{' '}
        {hasAnswers && (
          <AnswersButton
            {...{ benchmark, baseline, candidate }}
            className="text-button screen-only"
            label={`See the answers on ${benchmark.name}`}
          >
            See the answers
          </AnswersButton>
        )}
      </>
    ),
  };
}

function tableColumns(comparisons: Comparison[]): TableColumn<Row>[] {
  const score = (model: Model) => figureColumn<Row>(model.name, ({ benchmark }) => scoreOf(benchmark, model));
  const columns = comparisons.flatMap(({ baseline, candidate }, lane) => {
    const name = shortName(candidate);
    const words = (label: string, say: (mark: BenchmarkMark) => string) =>
      textColumn<Row>(`${name}, ${label}`, ({ marks }) => [marks[lane]].filter(isDefined).map(say)[0]);
    return [
      ...(lane === 0 ? [score(baseline)] : []),
      score(candidate),
      figureColumn<Row>(`${name}, difference`, ({ marks }) => marks[lane]?.difference, formatSigned),
      figureColumn<Row>(`${name}, 95% low`, ({ marks }) => marks[lane]?.interval?.low, formatSigned),
      figureColumn<Row>(`${name}, 95% high`, ({ marks }) => marks[lane]?.interval?.high, formatSigned),
      words('verdict', ({ verdict }) => VERDICT_NAMES[verdict]),
      words('test', testInWords),
    ];
  });
  return [benchmarkColumn(), ...columns];
}
