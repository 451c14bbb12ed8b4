import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';
import { readArguments } from '../../../src/cli/arguments.ts';
import { importFiles, readInputs } from '../../../src/cli/import-files.ts';
import { command } from '../../cli/command.ts';

export const caseAt = (name) => fileURLToPath(new URL(`../../fixtures/cases/${name}`, import.meta.url));

/** The import that the command makes of these arguments. */
export async function imported(...args) {
  const { paths, flags } = readArguments(['rank', ...args]);
  const [results] = await importFiles(await readInputs(paths, flags), flags, undefined, () => {});
  return results;
}

/** Each benchmark's scores by model, to three decimals. */
export function scoresIn({ models, benchmarks }) {
  const byModel = (scores) =>
    Object.fromEntries(
      models.flatMap(({ name }, row) => (Number.isFinite(scores[row]) ? [[name, Number(scores[row].toFixed(3))]] : [])),
    );
  return Object.fromEntries(benchmarks.map(({ name, scores }) => [name, byModel(scores)]));
}

/** What the command says where it must stop. */
export async function refusal(...args) {
  const { code, out, error } = await command(['rank', ...args]);
  expect([code, out], error).toEqual([1, '']);
  return error;
}

/** The flags that a question offers for its own suggestion, as a shell would split them. */
export async function offered(...args) {
  const lines = [...(await refusal(...args)).matchAll(/^If that is right.*add: (.*)/gm)].map(([, flags]) => flags);
  return [...lines.join(' ').matchAll(/'([^']*)'|\S+/g)].map(([word, quoted]) => quoted ?? word);
}
