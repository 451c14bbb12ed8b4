import type { Report } from '../fault.ts';
import type { Grid } from '../files/fields.ts';
import type { Members } from '../members.ts';
import { idsOf, reference } from './ids.ts';

export function checkGrid(path: string, grid: Grid<unknown>, { models, benchmarks }: Members, report: Report): void {
  const checkModel = reference('model', idsOf(models), report);
  const checkBenchmark = reference('benchmark', idsOf(benchmarks), report);
  for (const [model, cells] of Object.entries(grid)) {
    checkModel(`${path}.${model}`, model);
    for (const benchmark of Object.keys(cells)) checkBenchmark(`${path}.${model}.${benchmark}`, benchmark);
  }
}

/** Also holds each score to its benchmark's declared scale. */
export function checkScores(path: string, grid: Grid<number>, members: Members, report: Report): void {
  checkGrid(path, grid, members, report);
  const scales = new Map(members.benchmarks.map(({ id, scale }) => [id, scale]));
  for (const [model, cells] of Object.entries(grid)) {
    for (const [benchmark, score] of Object.entries(cells)) {
      const scale = scales.get(benchmark);
      if (scale && (score < scale.min || score > scale.max)) {
        report(`${path}.${model}.${benchmark}`, `${score} is outside the scale of ${scale.min} to ${scale.max}`);
      }
    }
  }
}
