import { max, rollup } from 'd3-array';
import { getOrCompute } from '../../domain/collections.ts';
import { counted, listed } from '../../text/format.ts';
import { hashOf } from '../hash.ts';
import { inputError, type Place, placeText, quoted } from '../input-error.ts';
import { OpenQuestion, type Option } from '../issues.ts';
import { checkCount } from '../limits.ts';
import { nameKey } from '../names.ts';
import { type Answer, addEntry, emptySeries, type ResultTable, type Series } from '../observations.ts';
import { PROPORTION, percentScale } from '../scale.ts';
import { roundedMean } from '../tools/items.ts';
import type { Names, ScoreColumn } from './column-names.ts';
import { saysScore } from './headings.ts';
import type { SourceRole } from './mapping.ts';
import { ModelNames } from './model-names.ts';
import { type Cases, emptyCases, type Pass, type RatedRun, type Rating } from './rated-run.ts';
import { joined } from './rows.ts';
import type { Score } from './score-cells.ts';
import type { Table } from './table.ts';

/** One criterion of one benchmark, while its rows are read. */
export interface Test {
  series: Series;
  cases: Cases;
  /** What its criteria are called together. */
  caseSet: string;
  criterion?: string;
  sheet?: string;
  saysScore: boolean;
  forms: Set<Score['form'] | 'zero' | 'one'>;
  /** By model. */
  runs: RatedRun[];
}

/** More than any table has, so that one number can name a table and its row. */
const ROWS = 2 ** 26;
const ONLY_PASS: Pass = { key: '' };

/** The ratings of all the tables of items that were given together. */
export class RatingPool {
  readonly models: ModelNames;
  /** Given only when the text of each run is wanted, and then filled by `result`. */
  readonly answers?: Map<string, Answer[]>;
  /** The words that marked rows as totals. */
  readonly totals = new Set<string>();
  private readonly tables: Table[] = [];
  private readonly tests = new Map<string, Test>();
  private readonly cases = new Map<string, Cases>();
  private readonly raters = new Map<string, number>();
  private readonly passes = new Map<string, Pass>();
  private rated = 0;
  private unrated = 0;

  constructor(file: string, answers?: Map<string, Answer[]>) {
    this.answers = answers;
    this.models = new ModelNames(file);
  }

  /** Gives the number of its first row, among all the tables' rows. */
  addTable(table: Table): number {
    return (this.tables.push(table) - 1) * ROWS;
  }

  count(isRated: boolean): void {
    if (isRated) checkCount('itemScores', ++this.rated, this.tables.at(-1)?.sheet.file);
    else this.unrated++;
  }

  testOf({ sheet, levels }: Table, path: string, row: Names, { index, names }: ScoreColumn): Test {
    const benchmark = names.benchmark ?? row.benchmark;
    const [criterion, condition] = [joined(row.criterion, names.criterion), joined(row.condition, names.condition)];
    const named = benchmark === undefined ? { label: criterion ?? 'Score' } : { label: benchmark, metric: criterion };
    checkCount('benchmarks', this.tests.size, sheet.file);
    return getOrCompute(this.tests, nameKey(JSON.stringify([benchmark, criterion, condition])), () => ({
      series: emptySeries({ ...named, condition, category: row.group || undefined, isRated: true }),
      cases: getOrCompute(this.cases, nameKey(JSON.stringify([benchmark, condition])), emptyCases),
      caseSet: joined(benchmark ?? path.replace(/^.*\/|\.\w+$/g, ''), condition) ?? 'Ratings',
      criterion,
      sheet: sheet.title,
      saysScore: levels[index]?.some(saysScore) ?? false,
      forms: new Set(),
      runs: [],
    }));
  }

  passOf(rater = '', repeat = ''): Pass {
    if (!rater && !repeat) return ONLY_PASS;
    return getOrCompute(this.passes, `${rater}\n${repeat}`, () => {
      const position = rater ? getOrCompute(this.raters, nameKey(rater), () => this.raters.size) : undefined;
      return { rater: position, key: `${position}\n${nameKey(repeat)}` };
    });
  }

  /** Conditions are not yet in the labels. */
  result(): ResultTable {
    const file = listed([...new Set(this.tables.map(({ sheet }) => sheet.file))], 2);
    if (this.rated === 0) throw inputError({ file }, 'none of its items has a score yet.');
    const named = this.models.finished();
    const raters = [...this.raters.keys()];
    const tests = [...this.tests.values()];
    const criteria = rollup(
      tests.filter(({ runs }) => runs.length > 0),
      ({ length }) => length,
      ({ cases }) => cases,
    );

    for (const test of tests) {
      const { series, cases, caseSet, criterion, forms } = test;
      test.runs.forEach((run, model) => {
        const name = named.models[model] ?? '';
        const itemScores = run.itemScores(cases, raters, (...both) => this.repeated(both, name, series.label));
        const { scores } = itemScores;
        const score = roundedMean(scores);
        if (!Number.isFinite(score)) throw inputError(run.place, 'these scores are too large to add up.');
        // With the scores in it, a corrected file cannot supply the text for an older import.
        if (run.hasText)
          itemScores.run = `table:${hashOf([name, series.label, series.metric, series.condition, test.sheet, scores.join()])}`;
        if (itemScores.run) this.answers?.set(itemScores.run, run.answers(cases));
        addEntry(series, { ...run.place, model, score, evidence: { items: scores.length, itemScores } });
      });
      checkOneScale(test);
      if ((criteria.get(cases) ?? 0) > 1) Object.assign(series, { caseSet, criterion });
      series.scale = scaleOf(test, file);
      series.isYesNo = forms.has('yes-no') && !test.saysScore;
    }
    return {
      file,
      ...named,
      series: tests.map(({ series }) => series),
      skipped: [...this.totals].map((total) => ({ about: quoted(total), text: 'not an item' })),
      notes: this.unrated > 0 ? [`${file}: ${counted(this.unrated, 'score is', 'scores are')} blank.`] : [],
    };
  }

  /** Asks where one rater scored one answer twice. The same file given twice does no harm. */
  private repeated([earlier, later]: [Rating, Rating], model: string, benchmark: string): void {
    const [first, second] = [earlier, later].map(({ place }) => this.tables[Math.floor(place / ROWS)]) as [
      Table,
      Table,
    ];
    const repeat = `${placeText(second.placeOf(later.place % ROWS))}: ${quoted(model)} already has a score for this item of ${quoted(benchmark)}`;
    const remedy = 'If that is meant, a column must tell the rows apart, as the rater, a repeat or a condition.';
    if (first === second)
      throw new OpenQuestion({ kind: 'roles', text: `${repeat}, in row ${(earlier.place % ROWS) + 1}. ${remedy}` });
    if (earlier.score === later.score) return;

    const nameOf = ({ sheet }: Table): string => sheet.file.replace(/.*\//, '');
    const source =
      first.sheet.title !== second.sheet.title ? 'sheet' : nameOf(first) === nameOf(second) ? 'folder' : 'file';
    const each = (label: string, role: SourceRole): Option => ({
      label,
      flag: ['from', `${role}=${source}`],
      mapping: { everyTable: { columns: new Map(), from: [[role, source]] } },
    });
    throw new OpenQuestion({
      text: `${repeat} in ${first.sheet.file}, and the two differ. What tells the ${source}s apart?`,
      options: [
        each('Each is one rater’s', 'rater'),
        each('Each is another test', 'benchmark'),
        each('Each is a repeat, to average', 'repeat'),
        { label: 'Only one should count', flag: ['keep', 'RUN'], mapping: { hasRivalFiles: true } },
      ],
    });
  }
}

/** Keeps the lowest and the highest rating, which a mean would hide from the scale. */
export function noteForm({ series, forms }: Test, { value, form }: Score, placeOf: () => Place): void {
  forms.add(form === 'number' && value === 0 ? 'zero' : form === 'number' && value === 1 ? 'one' : form);
  const [low, high] = series.extremes ?? [];
  if (low && high && value >= low.score && value <= high.score) return;
  const found = { score: value, place: placeOf() };
  series.extremes = [low && low.score <= value ? low : found, high && high.score >= value ? high : found];
}

/** One model's file may hold proportions, and another's percentages. */
function checkOneScale({ series, runs }: Test): void {
  const tops = series.evidence?.map((one) => max(one?.itemScores?.scores ?? []) ?? 0) ?? [];
  const [small, large] = [tops.findIndex((top) => top > 0 && top <= 1), tops.findIndex((top) => top > 10)].map(
    (entry) => runs[series.models[entry] ?? -1]?.place.file,
  );
  if (small && large && small !== large)
    throw inputError(
      { file: small },
      `its scores of ${quoted(series.label)} are at most 1, but those in ${large} pass 10. Write them on one scale.`,
    );
}

/** The scale that the file states, or that the way its scores are written shows. */
function scaleOf({ series, forms }: Test, file: string): Series['scale'] {
  const [hasWords, hasNumbers] = [forms.has('yes-no') || forms.has('pass-fail'), forms.has('number')];
  const isMixed = forms.has('percent')
    ? hasNumbers || forms.has('one') || hasWords
    : hasWords && hasNumbers && !series.scale;
  const mix = `mix numbers with ${hasWords ? 'words' : 'percentages'}`;
  if (isMixed) throw inputError({ file }, `the scores of ${quoted(series.label)} ${mix}. Write them all one way.`);
  // Ones alone may be the lowest mark of a rating.
  const isBinary = !hasNumbers && (hasWords || forms.has('zero'));
  return forms.has('percent') ? percentScale(series.scale) : (series.scale ?? (isBinary ? PROPORTION : undefined));
}
