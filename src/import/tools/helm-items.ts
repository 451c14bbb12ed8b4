import { group } from 'd3-array';
import { idsOf } from '../../domain/collections.ts';
import { listOf, plainText, recordOf } from '../files/json.ts';
import { eachJson, type Opener } from '../files/large-file.ts';
import { hashOf } from '../hash.ts';
import { checkCount, checkStreamedSize } from '../limits.ts';
import type { Batch, ToolScore } from '../observations.ts';
import { type HelmRun, itemId } from './helm-run.ts';
import { attachItems, dropItems, itemLabel, itemScoresOf, meanOf, type Rating } from './items.ts';

export interface Stat {
  metric: string;
  split: string;
}

/** A score that is the mean of one metric over some runs. */
export interface Target extends Stat {
  score: ToolScore;
}

/** Visits the unperturbed records of one of a run's files, with their item's id. */
export async function eachRecord(
  run: HelmRun,
  kind: string,
  open: Opener,
  visit: (id: string, record: Record<string, unknown>) => void,
): Promise<void> {
  const file = run.files.get(kind);
  if (!file) return;
  const opened = await open(file);
  checkStreamedSize(file.path, opened.size);
  const take = (value: unknown, key?: string): void => {
    const record = recordOf(value);
    const instance = recordOf(record.instance ?? record);
    const id = record.instance_id ?? instance.id;
    if ((key ?? 'request_states') === 'request_states' && id !== undefined && !instance.perturbation)
      visit(itemId(run, itemLabel(id)), record);
  };
  await eachJson(opened.feed, file.path, take, ['request_states']);
}

export function readItemsLater(runs: readonly HelmRun[], targets: readonly Target[], batch: Batch): void {
  if (targets.length > 0 && runs.every(({ files }) => files.has('per_instance_stats')))
    batch.later({ reported: targets.map(({ score }) => score), read: () => readItems(runs, targets, batch) });
}

async function readItems(runs: readonly HelmRun[], targets: readonly Target[], batch: Batch): Promise<void> {
  const subsets: Map<string, Rating[]>[] = [];
  for (const run of runs) subsets.push(await ratingsOf(run, targets, runs.length > 1, batch));
  const id = `helm:${idsOf(runs).sort().join('+')}`;
  for (const [key, alike] of group(targets, keyOf)) {
    const parts = subsets.map((ratings) => ratings.get(key) ?? []);
    const areUnequal = parts.every((part) => part.length > 0) && new Set(parts.map((part) => part.length)).size > 1;
    const itemScores = itemScoresOf(parts.flat(), id);
    for (const { score } of alike) {
      if (areUnequal) {
        dropItems(score, 'HELM weighs its subsets equally, and they differ in size');
        score.evidence.standardError = stratifiedError(parts);
      } else attachItems(score, itemScores);
    }
  }
}

function keyOf({ metric, split }: Stat): string {
  return `${split}\n${metric}`;
}

async function ratingsOf(
  run: HelmRun,
  targets: readonly Target[],
  isSubset: boolean,
  batch: Batch,
): Promise<Map<string, Rating[]>> {
  const ratings = new Map<string, Rating[]>(targets.map((target) => [keyOf(target), []]));
  const suspects: Rating[] = [];
  await eachRecord(run, 'per_instance_stats', batch.open, (id, { stats }) => {
    for (const stat of listOf(stats)) {
      const { name: given, mean } = recordOf(stat);
      const { name, split = '', perturbation } = recordOf(given);
      const own = ratings.get(keyOf({ metric: plainText(name), split: plainText(split) }));
      if (!own || perturbation || typeof mean !== 'number') continue;
      const rating = { id, score: mean, subgroup: isSubset ? run.subset : undefined };
      checkCount('itemScores', own.push(rating));
      if (run.standIns.get(plainText(name)) === mean) suspects.push(rating);
    }
  });

  // What follows is in files with text. The summary's are far smaller than the run's own.
  const openText: Opener = (file) => {
    batch.holdsText(file.path);
    return batch.open(file);
  };
  const either = (kind: string): string => (run.files.has(kind) ? kind : 'scenario_state');
  const hashes = new Map<string, string>();
  await eachRecord(run, either('instances'), openText, (id, record) => {
    const { input, references } = recordOf(record.instance ?? record);
    const { text, messages, multimedia_content } = recordOf(input);
    const answers = listOf(references).map((one) => [recordOf(recordOf(one).output).text, recordOf(one).tags]);
    hashes.set(id, hashOf([text, messages, multimedia_content, answers]));
  });
  for (const own of ratings.values()) for (const rating of own) rating.hash = hashes.get(rating.id);

  // The stand-in is also a real rating, and only the annotation tells them apart.
  const unjudged = new Set<string>();
  if (suspects.length > 0)
    await eachRecord(run, either('display_predictions'), openText, (id, { annotations }) => {
      if (!hasRating(annotations)) unjudged.add(id);
    });
  for (const rating of suspects) rating.isUnjudged = unjudged.has(rating.id);
  return ratings;
}

const DEEPEST = 8;

function hasRating(annotation: unknown, depth = 0): boolean {
  if (typeof annotation !== 'object' || annotation === null || depth > DEEPEST) return false;
  return Object.entries(annotation).some(
    ([key, value]) => (/^(score|criteria_met)$/.test(key) && value !== null) || hasRating(value, depth + 1),
  );
}

/** The standard error of a mean of subset means. Undefined if a subset is too small to have a variance. */
function stratifiedError(parts: readonly Rating[][]): number | undefined {
  let variance = 0;
  for (const part of parts) {
    const { scores } = itemScoresOf(part, '');
    const mean = meanOf(scores);
    variance += scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / (scores.length - 1) / scores.length;
  }
  return Number.isFinite(variance) ? Math.sqrt(variance) / parts.length : undefined;
}
