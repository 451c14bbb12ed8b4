import { group } from 'd3-array';
import type { InputFile } from '../files/input-file.ts';
import { recordOf } from '../files/json.ts';
import { eachLine } from '../files/large-file.ts';
import { hashOf } from '../hash.ts';
import { checkCount, checkStreamedSize } from '../limits.ts';
import type { Batch, ToolScore } from '../observations.ts';
import { attachItems, groupingOf, itemLabel, itemScoresOf, type Rating } from './items.ts';
import type { ToolTable } from './tool-run.ts';

/** The file that `--log_samples` left for a task: beside the results, with the same date in its name. */
export function samplesFile(results: string, task: string, files: readonly InputFile[]): InputFile | undefined {
  const [, directory, date] = /^(.*\/|)[^/]*_(\d{4}-\d\d-\d\dT[\d.:-]+)\.json$/.exec(results) ?? [];
  return date === undefined
    ? undefined
    : files.find(({ path }) => path === `${directory}samples_${task}_${date}.jsonl`);
}

/** What tells this run from any other, wherever its files are kept. */
export function resultsId({ results, config, date }: Record<string, unknown>): string {
  return `lm-eval:${hashOf([results, config, date])}`;
}

export function readSamplesLater(data: Record<string, unknown>, table: ToolTable, batch: Batch): void {
  const samples = batch.files.filter(({ path }) => path.endsWith('.jsonl'));
  const run = resultsId(data);
  for (const [task, reported] of group(table.reported, ({ label }) => label)) {
    const file = samplesFile(table.file, task, samples);
    if (file) batch.later({ reported, read: () => readSamples(file, reported, batch, run) });
  }
}

async function readSamples(file: InputFile, reported: readonly ToolScore[], batch: Batch, run: string): Promise<void> {
  const opened = await batch.open(file);
  checkStreamedSize(file.path, opened.size);
  batch.holdsText(file.path);
  const ratings = new Map<ToolScore, Rating[]>(reported.map((score) => [score, []]));
  await eachLine(opened.feed, file.path, (line) => {
    const sample = recordOf(line);
    const { doc_id, doc, doc_hash, filter } = sample;
    const hash = hashOf(doc_hash ?? doc);
    const id = itemLabel(doc_id);
    const { patient, subgroup } = groupingOf(recordOf(doc));
    for (const [{ measure }, own] of ratings) {
      const value = sample[measure?.metric ?? ''];
      if ((filter ?? measure?.filter) === measure?.filter && (Number.isFinite(value) || typeof value === 'boolean'))
        checkCount('itemScores', own.push({ id, hash, patient, subgroup, score: Number(value) }));
    }
  });
  for (const [score, own] of ratings)
    attachItems(score, itemScoresOf(own, `${run}:${JSON.stringify([score.label, score.measure?.filter])}`));
}
