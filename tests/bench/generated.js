// Made-up results, written to files that last as long as the process.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folder = mkdtempSync(join(tmpdir(), 'medhelm-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

function seeded() {
  let state = 1;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

function written(lines) {
  const path = join(folder, 'generated.csv');
  writeFileSync(path, lines.join('\n'));
  return path;
}

/** A row a benchmark, and a column a model. */
export function scoreTable(models, benchmarks, categories = 5) {
  const random = seeded();
  const skills = Array.from({ length: models }, random);
  const rows = Array.from({ length: benchmarks }, (_, row) => [
    `Task ${row}`,
    `Group ${row % categories}`,
    '0 to 1',
    ...skills.map((skill) => (0.4 * skill + 0.6 * random()).toFixed(4)),
  ]);
  return written([['Benchmark', 'Category', 'Scale', ...skills.map((_, model) => `Model ${model}`)], ...rows]);
}

/** A row an answer, right or wrong. Items differ in difficulty, so that pairing tells. */
export function itemTable(models, benchmarks, items) {
  const random = seeded();
  const skills = Array.from({ length: models }, random);
  const lines = ['Model,Benchmark,Item,Score'];
  for (let benchmark = 0; benchmark < benchmarks; benchmark++) {
    for (let item = 0; item < items; item++) {
      const ease = random();
      for (const [model, skill] of skills.entries())
        lines.push(`Model ${model},Task ${benchmark},case-${item},${Number(random() < 0.2 * skill + 0.8 * ease)}`);
    }
  }
  return written(lines);
}

/** As many models and benchmarks as an import may hold, with a few scores each, and perhaps an error for every score. */
export function sparseTable(count, scoresEach, hasErrors = false) {
  const random = seeded();
  const lines = [`Model,Benchmark,Score${hasErrors ? ',N,SE' : ''}`];
  for (let model = 0; model < count; model++) {
    for (let score = 0; score < scoresEach; score++)
      lines.push(
        `Model ${model},Task ${(model + 37 * score) % count},${random().toFixed(4)}${hasErrors ? `,${100 + (model % 50)},0.02` : ''}`,
      );
  }
  return written(lines);
}
