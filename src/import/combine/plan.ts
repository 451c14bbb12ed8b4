import { sum } from 'd3-array';
import { rowsIn } from '../../domain/release/column.ts';
import { quoted } from '../input-error.ts';
import { checkCount } from '../limits.ts';
import { nameKey } from '../names.ts';
import type { Question, ResultTable, Skipped } from '../observations.ts';
import type { ImportedModel, Results } from '../results.ts';
import { type Alternative, likeWithLike } from '../tools/like-with-like.ts';
import { planBenchmarks } from './benchmarks.ts';
import type { Choices } from './choices.ts';
import { winRateWarnings } from './claimed-win-rates.ts';
import { type Clash, clashText } from './clashes.ts';
import { type ColumnPlan, planColumns } from './columns.ts';
import { conflictWarnings } from './conflicts.ts';
import type { Destination } from './destination.ts';
import { inputColumnsOf, titleOf } from './input-columns.ts';
import type { Merging } from './merge.ts';
import { type ModelPlan, planModels } from './models.ts';
import { blankFindings, directionQuestions } from './questions.ts';
import { withoutPublishedScores } from './reimport.ts';
import { columnWarnings, type ImportWarning, itemCountWarnings, juryWarnings, lookAlikeWarnings } from './warnings.ts';

/** What an import would be. Making one changes nothing. */
export interface Plan {
  columns: ColumnPlan[];
  models: ModelPlan[];
  questions: Question[];
  /** Some model lacks cases that another has. */
  hasBlanks: boolean;
  /** The runs that clash, even once it is settled which to keep. */
  clashes: Clash[];

  /** The other metrics that a tool's runs could be ranked by. */
  alternatives: Alternative[];
  warnings: ImportWarning[];
  skipped: Skipped[];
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
  const modelPlans = planModels(tables, columns, release, choices);
  const models = importedModels(modelPlans.values());
  const names = models.map(({ name }) => name);

  const rows = new Map(tables.map((table) => [table, table.models.map((name) => modelPlans.get(nameKey(name))?.row)]));
  const merging: Merging = { modelCount: models.length, rows, choices, clashes: new Map() };
  const plans = planBenchmarks(used, merging);
  const benchmarks = plans.map(({ benchmark }) => benchmark);
  const blanks = blankFindings(plans, names, choices.blanks);
  const questions = plans.flatMap((plan) => plan.questions);
  const scoreCount = sum(benchmarks.map(({ scores }) => rowsIn(scores).length));
  checkCount('scores', scoreCount);

  const clashes = [...merging.clashes.values()];
  const open = clashes.filter(({ isSettled }) => !isSettled);
  for (const { doubt, input } of used) if (doubt) questions.push({ kind: 'scale', subject: input.key, text: doubt });
  if (open.length > 0) questions.push({ kind: 'duplicates', text: clashText(open) });
  questions.push(...directionQuestions(plans), ...blanks.questions);

  const unscored = [...modelPlans.values()].filter(({ row }) => row === undefined);
  const ranked = new Set(used.map(({ input }) => input.label));
  const skipped = [
    ...columns.flatMap(({ input, omission }) =>
      omission
        ? {
            what: quoted(ranked.has(input.label) ? titleOf(input) : input.label),
            why: omission,
            isColumn: input.count > 0 && !input.tool,
          }
        : [],
    ),
    ...unscored.map(({ written }) => ({ what: quoted(written), why: 'no scores' })),
    ...tables.flatMap((table) => table.skipped),
  ];
  const isLinked = joins || [...models, ...benchmarks].some(({ sameAs }) => sameAs);
  const basis = isLinked ? { release: release.id, suite: release.suite.id, joins } : undefined;
  return {
    columns,
    models: [...modelPlans.values()],
    questions,
    clashes,
    hasBlanks: plans.some((plan) => plan.blanks),
    alternatives: comparable.alternatives,
    warnings: [
      ...juryWarnings(used, choices),
      ...comparable.warnings.map((text) => ({ text })),
      ...blanks.notes.map((text) => ({ text })),
      ...itemCountWarnings(
        plans.flatMap(({ benchmark, blanks }) => (blanks && !benchmark.sameAs ? [] : benchmark)),
        names,
        release,
      ),
      ...conflictWarnings(used, choices),
      ...columnWarnings(used),
      ...winRateWarnings(tables, used),
      ...lookAlikeWarnings(models, 'models'),
      ...lookAlikeWarnings(
        benchmarks.filter(({ sameAs }) => !sameAs),
        'benchmarks',
      ),
      ...tables.flatMap(({ notes }) => notes.map((text) => ({ text }))),
    ],
    skipped,
    scoreCount,
    results: { basis, models, benchmarks },
  };
}

function importedModels(plans: Iterable<ModelPlan>): ImportedModel[] {
  const models: ImportedModel[] = [];
  for (const { row, name, original, creator, openWeights, size, released } of plans) {
    if (row === undefined) continue;
    const facts = { ...(creator && { creator }), ...(openWeights !== undefined && { openWeights }) };
    models[row] = {
      name,
      sameAs: original?.id,
      ...facts,
      ...(size && { size }),
      ...(released && { released }),
      ...models[row],
    };
  }
  return models;
}

/** Each reason once, with all that it applies to. */
export function byReason(skipped: readonly Skipped[]): { why: string; what: string[] }[] {
  const groups = new Map<string, Set<string>>();
  for (const { what, why } of skipped) groups.set(why, (groups.get(why) ?? new Set<string>()).add(what));
  return [...groups].map(([why, what]) => ({ why, what: [...what] }));
}
