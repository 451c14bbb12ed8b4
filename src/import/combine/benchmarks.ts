import { group, groups } from 'd3-array';
import { checkCount } from '../limits.ts';
import { nameKey } from '../names.ts';
import type { ImportedBenchmark } from '../results.ts';
import type { Blanks } from './blanks.ts';
import type { ColumnPlan } from './columns.ts';
import { type Merging, mergedScores } from './merge.ts';

type Group = [ColumnPlan, ...ColumnPlan[]];

export interface BenchmarkPlan {
  benchmark: ImportedBenchmark;
  columns: Group;
  blanks?: Blanks;
}

/** Gathers the columns that score the same benchmark. */
export function planBenchmarks(columns: readonly ColumnPlan[], merging: Merging): BenchmarkPlan[] {
  const gathered = groups(columns, (column) => `${testKey(column)} ${column.lowerIsBetter}`).map(
    ([, own]) => own as Group,
  );
  checkCount('benchmarks', gathered.length);
  const namesakes = group(gathered, ([{ input }]) => nameKey(input.label));
  return gathered.map((own) => {
    const [first] = own;
    const { input, target, lowerIsBetter, isSafety } = first;
    const scale = target ? target.scale : first.scale === 'unbounded' ? undefined : first.scale;
    const { blanks, ...scores } = mergedScores(own, scale, merging);
    const described = target
      ? { name: target.name, sameAs: target.id, metric: target.metric }
      : {
          name: ownName(first, namesakes.get(nameKey(input.label))?.length !== 1),
          metric: input.metric ?? first.recognition?.metric,
          category: own.find((column) => column.group)?.group,
          access: input.access,
          ...(input.description && { description: input.description }),
          ...(input.link && { link: input.link }),
          ...(input.subcategory && { subcategory: input.subcategory }),
          ...(input.caseSet !== undefined && { caseSet: input.caseSet, criterion: input.criterion }),
          ...(isSafety && { isSafety }),
        };
    return { benchmark: { scale, lowerIsBetter, ...scores, ...described }, columns: own, blanks };
  });
}

/** Equal for columns that name the same test, whatever their direction. */
export function testKey({ input, target }: ColumnPlan): string {
  const { label, metric = '', category = '', tool = 'HELM' } = input;
  return target?.id ?? JSON.stringify([nameKey(label), nameKey(metric), nameKey(category), tool]);
}

/** A familiar or repeated name says what sets this benchmark apart. */
function ownName({ input, recognition }: ColumnPlan, isRepeated: boolean): string {
  const { label, metric, tool, category, isDeclared } = input;
  if (isDeclared || ((!recognition || recognition.difference === 'subset') && !isRepeated)) return label;
  // A private namesake needs no mark unless it is spelt the same.
  if (recognition?.difference === 'private' && !isRepeated && nameKey(label) !== nameKey(recognition.benchmark.name))
    return label;
  const isNamesake = recognition && !recognition.metric && !recognition.subset;
  const difference = (tool === 'HELM' ? undefined : tool) ?? metric ?? category ?? (isNamesake ? 'own' : undefined);
  return difference ? `${label} (${difference})` : label;
}
