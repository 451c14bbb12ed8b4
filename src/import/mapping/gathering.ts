import { getOrCompute } from '../../domain/collections.ts';
import { inputError, type Place, placeText, quoted } from '../input-error.ts';
import { type Issue, optionsFor } from '../issues.ts';
import { checkCount } from '../limits.ts';
import { nameKey } from '../names.ts';
import { emptySeries, type ResultTable, type Series } from '../observations.ts';
import { isSameScale, PERCENT, parseScale, percentScale } from '../scale.ts';
import { isMissing, isNumeric } from '../sheets/numbers.ts';
import type { Row } from '../sheets/sheet.ts';
import type { Names, ScoreColumn } from './column-names.ts';
import type { MappedTable } from './draft.ts';
import { evidenceFrom, type Spreads } from './evidence.ts';
import { describe, type Fact } from './facts.ts';
import { isAggregate, isDescriptive, isDifference, isWinRate, knownRole } from './headings.ts';
import { isOneOf, type Margin } from './mapping.ts';
import { joined } from './rows.ts';
import { COUNTED, countIn } from './score-cells.ts';
import { withSpreadRows } from './spread-rows.ts';
import { spreadOf } from './spreads.ts';
import { isDeclaration } from './table.ts';

/** One benchmark of a summary, while its rows are read. */
export interface Gathering {
  series: Series;
  /** By entry. */
  spreads: (Spreads | undefined)[];
  /** The heading or the row's name, which may say what follows each score. */
  heading: string;
  isCounted: boolean;
  /** Its row's name says that it goes with a score, as “Triage SE” does. */
  isSpread: boolean;
  hasPercent?: boolean;
  /** The first score, other than 0, with no percent sign. */
  bare?: Place;
}

/** `of` gives the benchmark that each column of scores belongs to in a row. */
export function benchmarkGatherer(
  mapped: MappedTable,
  columns: readonly ScoreColumn[],
): { of(names: Names, facts: Fact[], cells: Row): Gathering[]; all(): Gathering[] } {
  const { table, roles } = mapped;
  const isDeclared = isDeclaration(table.headings);
  const gathered = new Map<string, Gathering>();
  // The columns of several models score one benchmark.
  const kinds = columns.map(({ index, names }) =>
    names.model ? `${names.criterion}\n${names.condition}` : String(index),
  );

  function start(row: Names, column: number, series: Series): Gathering {
    checkCount('benchmarks', gathered.size / 4, table.sheet.file);
    const [own, levels = []] = [
      [row.benchmark, row.criterion].filter((name) => name !== undefined),
      table.levels[column],
    ];
    const { label } = series;
    const isAside = isAggregate(label) || isDifference(label) || (isDescriptive(label) && !isNumeric(label));
    if (!isDeclared && isAside && (roles.includes('benchmark') || isWinRate(label))) series.isAggregate = true;
    describeByRows(mapped, series, column);
    return {
      series,
      spreads: [],
      heading: [...own, ...levels].findLast(spreadOf) ?? label,
      isCounted: [...own, ...levels].some((name) => COUNTED.test(name)),
      isSpread: !isDeclared && own.some(spreadOf),
    };
  }

  function of(row: Names, facts: Fact[], cells: Row): Gathering[] {
    const stated = parseScale(facts.find(({ role }) => role === 'scale')?.text ?? '');
    const byKind = new Map<string, Gathering>();
    return columns.map(({ index: column, names }, at) =>
      getOrCompute(byKind, kinds[at] as string, () => {
        const benchmark = names.benchmark ?? row.benchmark;
        const criterion = [row.criterion, names.criterion].filter(Boolean).join(' ') || undefined;
        const [label, metric] = benchmark === undefined ? [criterion ?? 'Score'] : [benchmark, criterion];
        const [condition, category] = [joined(row.condition, names.condition), row.group || names.group];
        // Beside a column of models, a group may be given in only one of a benchmark's rows.
        let key = nameKey(JSON.stringify([kinds[at], label, metric, condition, !roles.includes('model') && category]));
        // Scores that are stated on another scale stay apart until they are converted.
        const earlier = gathered.get(key)?.series.scale;
        if (stated && earlier && !isSameScale(stated, earlier)) key += JSON.stringify(stated);
        const one = getOrCompute(gathered, key, () => start(row, column, emptySeries({ label, metric, condition })));
        one.series.category ??= category;
        describe(one.series, facts);
        // An export's empty row still states its count.
        if (isDeclared) one.series.items = countIn(cells[roles.indexOf('n')]);
        return one;
      }),
    );
  }
  return { of, all: () => [...gathered.values()] };
}

function describeByRows({ table }: MappedTable, series: Series, column: number): void {
  for (const { row, cells } of table.facts) {
    const [heading, text] = [table.text(cells.find(Boolean)), table.text(cells[column])];
    const role = knownRole(heading);
    if (isMissing(text)) continue;
    if (role === 'criterion') series.metric ??= text;
    else if (role === 'group') series.category ??= text;
    else if (role) describe(series, [{ role, heading, text, place: table.placeOf(row, column) }]);
    else series.items = countIn(text);
  }
}

const PERCENT_HEADING = /%[)\]]?( ?(\(?[↑↓⬆⬇]\ufe0f?\)?|\([^()]*\)))?$/u;

interface Finishing {
  file: string;
  isDeclared: boolean;
  margin: Margin | undefined;
  note(place: Place, text: string): void;
}

/** Each benchmark with its scale, and with its spreads as evidence. */
export function finishedSeries(
  gathered: readonly Gathering[],
  { file, isDeclared, margin, note }: Finishing,
): Pick<ResultTable, 'series' | 'margin'> {
  const all = withSpreadRows(gathered).filter(({ series }) => series.label);
  checkCount('benchmarks', all.filter(({ series }) => !series.isAggregate).length, file);
  const isHeaded = ({ label, metric = '' }: Series): boolean =>
    PERCENT_HEADING.test(label) || PERCENT_HEADING.test(metric);
  // Under such a heading a workbook may hold proportions, and only show them as percentages. One score over 1 settles it.
  const areLiteral = all.some(({ series }) => isHeaded(series) && series.scores.some((score) => score > 1));
  let unexplained: Place | undefined;

  for (const { series, spreads, hasPercent, bare } of all) {
    const isPercent = areLiteral && isHeaded(series);
    if (hasPercent && bare && !isPercent)
      throw inputError(
        bare,
        `this has no percent sign, but other scores of ${quoted(series.label)} do. Write them all one way.`,
      );
    // A change can be a percentage too, and has no bounds.
    if (hasPercent && series.scores.some((score) => score < 0)) series.scale ??= 'unbounded';
    else if (hasPercent) series.scale = percentScale(series.scale);
    else if (isPercent) series.scale ??= PERCENT;

    spreads.forEach((own = {}, entry) => {
      const place = { file, row: series.rows[entry], column: series.columns[entry] };
      if (own.margin !== undefined) unexplained ??= place;
      own.n ??= series.items;
      const evidence = evidenceFrom(series.scores[entry] as number, own, margin, (text) => note(place, text));
      series.evidence ??= [];
      series.evidence[entry] = Object.assign(evidence, series.evidence[entry]);
    });
    if (isDeclared) continue;
    series.label = bareName(series.label, spreads);
    series.metric &&= bareName(series.metric, spreads);
  }
  return { series: all.map(({ series }) => series), margin: unexplained && marginChoice(unexplained, margin) };
}

function marginChoice(place: Place, chosen: Margin = 'ignore'): Issue {
  const labels = { ignore: 'Ignore it', se: 'A standard error', ci: 'A 95% interval', sd: 'A standard deviation' };
  return {
    text: `${placeText(place)}: the file does not say what the ± after this score is. It is ${chosen === 'ignore' ? 'ignored' : `taken as ${labels[chosen].toLowerCase()}`}.`,
    label: 'Meaning of ±',
    options: optionsFor('margin', labels, (margin) => ({ mapping: { margin } }), chosen),
  };
}

/** Without “n (%)”, or the “(95% CI)” that explained its cells. */
function bareName(name: string, spreads: Gathering['spreads']): string {
  if (COUNTED.test(name)) return name.replace(COUNTED, '') || 'Score';
  const { role, stem } = (spreads.length > 0 && spreadOf(name)) || {};
  const explains = isOneOf(['se', 'sd', 'ci', 'margin'], role) && spreads.some((one) => one?.level?.endsWith(name));
  return explains ? stem || 'Score' : name;
}
