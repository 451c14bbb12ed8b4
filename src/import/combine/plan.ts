import { sum } from 'd3-array';
import { rowsIn } from '../../domain/release/column.ts';
import type { Choices } from '../decisions.ts';
import { quoted } from '../input-error.ts';
import { firstFew, type Issue } from '../issues.ts';
import { checkCount } from '../limits.ts';
import { nameKey } from '../names.ts';
import type { ResultTable } from '../observations.ts';
import type { Results } from '../results.ts';
import { likeWithLike } from '../tools/like-with-like.ts';
import { planBenchmarks } from './benchmarks.ts';
import { winRateWarnings } from './claimed-win-rates.ts';
import { type Clash, clashIssues } from './clashes.ts';
import { type ColumnPlan, planColumns } from './columns.ts';
import { conflictWarnings } from './conflicts.ts';
import type { Destination } from './destination.ts';
import { inputColumnsOf, titleOf } from './input-columns.ts';
import type { Merging } from './merge.ts';
import { importedModels, type ModelPlan, planModels } from './models.ts';
import { blankIssues, directionQuestions, measureChoice, namesakeChoice, scaleQuestions } from './questions.ts';
import { withoutPublishedScores } from './reimport.ts';
import {
  columnWarnings,
  itemCountWarnings,
  juryWarnings,
  lookAlikeWarnings,
  missingSubsetWarnings,
} from './warnings.ts';

/** What an import would be. Making one changes nothing. */
export interface Plan {
  columns: ColumnPlan[];
  models: ModelPlan[];
  /** Nothing is imported until each is answered. */
  questions: Issue[];
  /** What the user should know, and need not answer. */
  warnings: Issue[];
  skipped: Issue[];
  /** The runs that clash, even once it is settled which to keep. */
  clashes: Clash[];
  /** The choices of what to rank a tool's runs by, the widest first. */
  measures: Issue[];
  scoreCount: number;
  /** Provisional while there are questions. */
  results: Results;
}

export function planImport(read: readonly ResultTable[], destination: Destination, choices: Choices): Plan {
  const { release, joins } = destination;
  const comparable = likeWithLike(read, choices.measures, choices.duplicates === 'both');
  const tables = comparable.tables.map((table) => (joins ? withoutPublishedScores(table, release) : table));
  const columns = planColumns(inputColumnsOf(tables), destination, choices);
  const used = columns.filter(({ omission }) => !omission);
  const byKey = planModels(tables, used, release, choices);
  const modelPlans = [...byKey.values()];
  const models = importedModels(modelPlans);
  const names = models.map(({ name }) => name);

  const rows = new Map(tables.map((table) => [table, table.models.map((name) => byKey.get(nameKey(name))?.row)]));
  const merging: Merging = { modelCount: models.length, rows, choices, clashes: new Map() };
  const plans = planBenchmarks(used, merging);
  const benchmarks = plans.map(({ benchmark }) => benchmark);
  const scoreCount = sum(benchmarks, ({ scores }) => rowsIn(scores).length);
  checkCount('scores', scoreCount);

  const clashes = [...merging.clashes.values()];
  const choosable = [...clashIssues(clashes, choices), ...blankIssues(plans, names, choices.blanks)];
  const isSettled = ({ options }: Issue): boolean => options?.some(({ isChosen }) => isChosen) ?? true;
  const questions = [
    ...plans.flatMap(scaleQuestions),
    ...directionQuestions(plans),
    ...choosable.filter((issue) => !isSettled(issue)),
  ];
  const own = benchmarks.filter(({ sameAs }) => !sameAs);
  const warnings = [
    ...firstFew(modelPlans.flatMap(namesakeChoice)),
    ...juryWarnings(used, choices),
    ...choosable.filter(isSettled),
    ...tables.flatMap(({ margin }) => margin ?? []).slice(0, 1),
    ...comparable.warnings.map((text) => ({ text })),
    ...itemCountWarnings(plans, names, release),
    ...conflictWarnings(used),
    ...columnWarnings(used),
    ...plans.flatMap(missingSubsetWarnings),
    ...winRateWarnings(tables, used),
    ...lookAlikeWarnings(models, 'models'),
    ...lookAlikeWarnings(own, 'benchmarks'),
    ...Array.from(new Set(tables.flatMap(({ notes }) => notes)), (text) => ({ text })),
  ];
  const skipped = [...skippedOf(columns, modelPlans), ...tables.flatMap((table) => table.skipped)];
  const isLinked = joins || [...models, ...benchmarks].some(({ sameAs }) => sameAs);
  const basis = isLinked ? { release: release.id, suite: release.suite.id, joins } : undefined;
  return {
    ...{ columns, questions, warnings, skipped, clashes, scoreCount },
    models: modelPlans,
    measures: comparable.alternatives.map(measureChoice),
    results: { basis, models, benchmarks },
  };
}

function skippedOf(columns: readonly ColumnPlan[], models: readonly ModelPlan[]): Issue[] {
  const ranked = new Set(columns.flatMap(({ input, omission }) => (omission ? [] : input.label)));
  return [
    ...columns.flatMap(({ input, choice, omission }): Issue | [] => {
      const about = quoted(ranked.has(input.label) ? titleOf(input) : input.label);
      return omission
        ? { about, text: omission, kind: input.count > 0 && !input.tool && !choice.use ? 'column' : undefined }
        : [];
    }),
    ...models.flatMap(({ row, written }) => (row === undefined ? { about: quoted(written), text: 'no scores' } : [])),
  ];
}
