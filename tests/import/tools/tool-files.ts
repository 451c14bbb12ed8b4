import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { listInputs } from '../../../src/cli/input-files.ts';
import { chooseFiles } from '../../../src/import/files/choose.ts';
import { largeFile } from '../../../src/import/files/large-file.ts';
import { zipMembers } from '../../../src/import/files/zip.ts';
import { readFiles } from '../../../src/import/read.ts';
import { likeWithLike, measureChoices } from '../../../src/import/tools/like-with-like.ts';

/** Invented inputs in the shape of real files. */
export const CASES = fileURLToPath(new URL('../../fixtures/cases/tools/', import.meta.url));
/** What the tools themselves wrote about made-up items. */
export const REAL = fileURLToPath(new URL('../../fixtures/tools/', import.meta.url));

export const NO_NAMES = { benchmarks: new Set(), modelFamilies: new Set() };

/** A folder's files as bytes, by their paths inside it. */
export function filesOf(directory, keep = /./) {
  const paths = readdirSync(directory, { recursive: true }).map((path) => path.replaceAll('\\', '/'));
  return Object.fromEntries(
    paths
      .filter((path) => /\.(jsonl?|eval)$/.test(path) && keep.test(path))
      .map((path) => [path, readFileSync(join(directory, path))]),
  );
}

/** The files as those of a folder named "out". Anything but text or bytes is written as JSON. */
export function blobsOf(files) {
  return Object.entries(files).map(([path, data]) => ({
    path: `out/${path}`,
    folder: 'out',
    blob:
      data instanceof Blob
        ? data
        : new Blob([typeof data === 'string' || ArrayBuffer.isView(data) ? data : JSON.stringify(data)]),
  }));
}

/** Reads a path, or files by name, as far as the plan. `opened` lists what was opened. */
export async function readTools(given, wishes = [], onProgress?) {
  const offered =
    typeof given === 'string'
      ? await listInputs([given])
      : blobsOf(given).map(({ blob, ...file }) => ({ ...file, open: async () => blob }));
  const opened = [];
  const watched = chooseFiles(offered).chosen.map((file) => ({
    ...file,
    open: () => opened.push(file.path) && file.open(),
  }));
  const reading = await readFiles(watched, { mapping: {}, vocabulary: NO_NAMES, onProgress });
  const comparable = likeWithLike(reading.tables, measureChoices(reading.tables, wishes));
  const entries = comparable.tables.flatMap(({ models, series }) =>
    series
      .filter(({ isAggregate }) => !isAggregate)
      .flatMap(({ label, metric, scores, evidence, models: rows }) =>
        scores.map((score, at) => ({ model: models[rows[at]], label, metric, score, ...evidence?.[at] })),
      ),
  );
  return {
    ...reading,
    ...comparable,
    opened,
    entries,
    cells: [
      ...new Set(entries.map(({ model, label, score }) => `${model} | ${label} | ${Number(score.toFixed(4))}`)),
    ].sort(),
    notes: comparable.tables.flatMap(({ notes }) => notes).join('\n'),
    at: (model, label) => entries.find((one) => one.model.toLowerCase().includes(model) && one.label.startsWith(label)),
  };
}

export async function unpacked(bytes) {
  const members = await zipMembers(await largeFile({ path: 'log', open: async () => new Blob([bytes]) }));
  const parts = {};
  for (const [name, { feed }] of members) {
    const pieces = [];
    await feed((piece) => pieces.push(Buffer.from(piece)));
    parts[name] = Buffer.concat(pieces);
  }
  return parts;
}

/** A made-up Inspect log. `grades` are its samples' values, and its accuracy is the share that are "C". */
export function inspectLog(model, grades = 'CCCI', { run = {}, sample = (_) => ({}), ...rest } = {}) {
  const value = [...grades].filter((grade) => grade === 'C').length / grades.length;
  return {
    version: 2,
    status: 'success',
    eval: { task: 'quiz', model, dataset: { samples: grades.length }, ...run },
    results: { completed_samples: grades.length, scores: [{ name: 'judge', metrics: { accuracy: { value } } }] },
    samples: [...grades].map((grade, at) => ({
      id: `case-${at}`,
      epoch: 1,
      input: `Question ${at}`,
      target: 'A',
      output: { completion: `${model} says ${grade}` },
      scores: { judge: { value: grade } },
      ...sample(at),
    })),
    ...rest,
  };
}
