import { mean } from 'd3-array';
import { type Selection, subset } from '../ranking/selection.ts';
import { type Method, rankModels, type Standing } from '../ranking/standings.ts';
import { valueAt } from '../release/column.ts';
import type { Release } from '../release/release.ts';

export interface JudgeVerdict {
  judge: { id: string; name: string };
  standings: Standing[];
  /** The plain mean of every score that it gave, on the jury's scale. */
  meanScore: number | undefined;
}

export interface JuryStudy {
  /** The selected benchmarks and pool models that each judge also scored alone. */
  selection: Selection;
  together: Standing[];
  verdicts: JudgeVerdict[];
}

export function juryStudy(release: Release, whole: Selection, method: Method): JuryStudy | undefined {
  const judged = subset(whole, ({ judgeScores }) => judgeScores !== undefined);
  const columns = judged.benchmarks.flatMap(({ judgeScores = [] }) => judgeScores);
  const pool = whole.pool.filter((model) => columns.some(({ scores }) => valueAt(scores, model.row) !== undefined));
  if (!release.suite.jury || pool.length < 2) return undefined;

  const selection = { ...judged, pool };
  const verdicts = release.suite.jury.judges.map((judge) => {
    const benchmarks = selection.benchmarks.map((benchmark) => ({
      ...benchmark,
      scores: benchmark.judgeScores?.find((column) => column.judge === judge.id)?.scores ?? [],
    }));
    const given = benchmarks.flatMap(({ scores }) => pool.map((model) => valueAt(scores, model.row)));
    return { judge, standings: rankModels({ ...selection, benchmarks }, method), meanScore: mean(given) };
  });
  return { selection, together: rankModels(selection, method), verdicts };
}

export function sitsOnJury(release: Release, modelId: string): boolean {
  return release.suite.jury?.judges.some((judge) => judge.id === modelId) ?? false;
}
