import { getOrCompute } from '../../domain/collections.ts';
import { forEachValue } from '../../domain/release/column.ts';
import { type EvidenceColumn, givenEvidence, type ItemScores } from '../../domain/release/evidence.ts';
import type { Benchmark, Model, Problem } from '../../domain/release/release.ts';
import { counted, formatCount, listed } from '../../text/format.ts';
import { isPublished, JURY_FLOOR } from './additions.ts';

// Known problems of the user's results, which outlast the preview and reach a site's visitors.

export const OTHER_JURY = 'Graded by another jury';

interface Check {
  title: string;
  /** How to name the benchmark if this score of the user's model has the problem. */
  find(benchmark: Benchmark, row: number, score: number): string | false | undefined;
  text(benchmarks: string): string;
}

const CHECKS: Check[] = [
  {
    title: 'The jury may not have answered',
    find: ({ name, grader }, _row, score) => grader === 'jury' && score === JURY_FLOOR && name,
    text: (names) =>
      `Its jury score is exactly ${JURY_FLOOR} on ${names}, which is what HELM records when no judge answered. If so, it ranks too low: import the results again, and treat those scores as missing.`,
  },
  {
    title: 'Scored on fewer cases than other models',
    find({ name, evidence }, row) {
      const { blanks, items = 0 } = evidence?.[row] ?? {};
      const hasFewer = blanks && evidence?.some((other) => (other?.items ?? 0) > items);
      return hasFewer && `${name} (${formatCount(items)} of ${counted(items + blanks.count, 'case')})`;
    },
    text: (names) =>
      `It is ranked on only the cases that it answered in ${names}. If it skipped the hard ones, it ranks too high: import the results again, and count those as failures or leave them out for every model.`,
  },
  {
    title: OTHER_JURY,
    find: (benchmark) => isPublished(benchmark) && benchmark.grader === 'jury' && benchmark.name,
    text: (names) =>
      `Its answers were graded by a different jury of AI models than the published ones, so part of any gap on ${names} may come from the judges. To see how much, grade a published model with your jury.`,
  },
  {
    title: 'Run on fewer cases',
    find(benchmark, row) {
      const items = benchmark.evidence?.[row]?.items ?? Number.POSITIVE_INFINITY;
      return isPublished(benchmark) && items < (benchmark.items ?? 0) && `${benchmark.name} (${items})`;
    },
    text: (names) => `Its scores are less certain than the published ones on ${names}.`,
  },
];

export function withProblems(models: readonly Model[], benchmarks: readonly Benchmark[]): Model[] {
  const found = new Map<number, string[][]>();
  for (const benchmark of benchmarks)
    forEachValue(benchmark.scores, (score, row) => {
      if (isPublished(models[row] as Model)) return;
      CHECKS.forEach(({ find }, at) => {
        const name = find(benchmark, row, score);
        if (name) getOrCompute(found, row, () => CHECKS.map(() => []))[at]?.push(name);
      });
    });
  return models.map((model) => {
    const problems = CHECKS.flatMap(({ title, text }, at): Problem[] => {
      const names = found.get(model.row)?.[at];
      return names?.length ? [{ title, text: text(listed(names)) }] : [];
    });
    return problems.length > 0 ? { ...model, problems } : model;
  });
}

const MATCHED: { keysOf(run: ItemScores): readonly string[]; problem: Problem }[] = [
  {
    keysOf: ({ list }) => list.ids,
    problem: {
      title: 'Cases not matched across imports',
      text: 'Two of your imports have no case that could be matched, so their models are not compared case by case. For privacy, case ids are not stored. Import the files together to match the cases that they share.',
    },
  },
  {
    keysOf: ({ ratings }) => ratings?.raters ?? [],
    problem: {
      title: 'Raters not matched across imports',
      text: 'Raters’ names are not stored, so the raters of separate imports count as different people. If they are the same, import the files together.',
    },
  },
];

/** A benchmark's problems once another import's runs are added to those that it has. */
export function problemsOnAdding(
  { evidence, problems }: Benchmark,
  added: EvidenceColumn | undefined,
): Problem[] | undefined {
  const unmatched = MATCHED.flatMap(({ keysOf, problem }) => {
    const keysIn = (column: EvidenceColumn | undefined): string[] =>
      [
        ...new Set(givenEvidence(column).map(({ evidence: { itemScores } }) => (itemScores ? keysOf(itemScores) : []))),
      ].flat();
    const known = new Set(keysIn(evidence));
    const keys = known.size > 0 ? keysIn(added) : [];
    return keys.length > 0 && !keys.some((key) => known.has(key)) ? problem : [];
  });
  return unmatched.length > 0 ? [...new Set([...unmatched, ...(problems ?? [])])] : problems;
}
