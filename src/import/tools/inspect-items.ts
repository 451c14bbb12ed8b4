import { getOrCompute } from '../../domain/collections.ts';
import { isRecord, listOf, plainText, recordOf } from '../files/json.ts';
import { hashOf } from '../hash.ts';
import { checkCount } from '../limits.ts';
import type { ToolScore } from '../observations.ts';
import type { Log } from './inspect-log.ts';
import {
  attachItems,
  type GroupKeys,
  groupingOf,
  type ItemFacts,
  itemLabel,
  itemScoresOf,
  type Rating,
} from './items.ts';

/** One entry of a log's `results.scores`, and the scores made from it. */
export interface Scored {
  scorer: string;
  /** The scorer's name, or one key of a scorer that gives several values. */
  name: string;
  reducer: string;
  reported: ToolScore[];
}

const GRADES = new Map(Object.entries({ C: 1, P: 0.5, I: 0, N: 0, yes: 1, true: 1, no: 0, false: 0 }));
const NO_GRADE = /^Grade not found in model output/;
/** Summaries keep 5,120 characters of each text, and a whole sample must hash like its summary. */
const HASHED_LENGTH = 5000;

/** Item scores for each score. `run` is the start of their `ItemScores.run`. */
export async function readLogItems(log: Log, scored: readonly Scored[], keys: GroupKeys, run: string): Promise<void> {
  const facts = new Map<string, ItemFacts>();
  const unjudged = new Map<string, Set<string>>();
  const [epochs, reduced] = [new Map<Scored, Rating[]>(), new Map<Scored, Rating[]>()];
  function rate(ratings: Map<Scored, Rating[]>, one: Scored, id: string, given: unknown): void {
    const { value, explanation } = recordOf(given);
    const score = numberOf(isRecord(value) ? value[one.name] : value);
    if (score !== undefined) getOrCompute(ratings, one, () => []).push({ id, score });
    if (NO_GRADE.test(plainText(explanation))) getOrCompute(unjudged, one.scorer, () => new Set()).add(id);
  }

  await log.each((value, list) => {
    const record = recordOf(value);
    if (list === 'reductions') {
      const matching = scored.filter(
        (one) => one.scorer === record.scorer && one.reducer === (record.reducer ?? one.reducer),
      );
      for (const one of matching)
        for (const sample of listOf(record.samples)) rate(reduced, one, itemLabel(recordOf(sample).sample_id), sample);
      return;
    }
    const id = itemLabel(record.id);
    getOrCompute(facts, id, () => ({ hash: contentHash(record), ...groupingOf(recordOf(record.metadata), keys) }));
    checkCount('itemScores', facts.size);
    // The first logs had one scorer, under `score`.
    for (const one of scored) rate(epochs, one, id, recordOf(record.scores)[one.scorer] ?? record.score);
  });

  for (const one of scored) {
    const ratings = reduced.get(one) ?? epochs.get(one);
    if (!ratings) continue;
    const failed = unjudged.get(one.scorer);
    const whole = ratings.map(({ id, score }): Rating => {
      const { hash, patient, subgroup } = facts.get(id) ?? {};
      return { id, score, hash, patient, subgroup, isUnjudged: failed?.has(id) };
    });
    const itemScores = itemScoresOf(whole, `${run}:${one.scorer}`);
    for (const score of one.reported) attachItems(score, itemScores);
  }
}

/** As Inspect's own `value_to_float`. An unscored sample has NaN, which is read as null. */
function numberOf(value: unknown): number | undefined {
  if (typeof value !== 'string')
    return typeof value === 'boolean' || Number.isFinite(value) ? Number(value) : undefined;
  return GRADES.get(value) ?? GRADES.get(value.toLowerCase()) ?? (Number.isFinite(Number(value)) ? Number(value) : 0);
}

function contentHash({ input, target }: Record<string, unknown>): string | undefined {
  if (input === undefined) return undefined;
  let content = '';
  for (const { parts } of messagesOf(input)) for (const text of parts) content += `${text.slice(0, HASHED_LENGTH)}\0`;
  for (const one of Array.isArray(target) ? target : [target]) content += `\0${plainText(one).slice(0, HASHED_LENGTH)}`;
  return hashOf(content);
}

/** The text of an input, which is a string or a list of chat messages. Other media are named as summaries name them. */
export function messagesOf(input: unknown): { role?: string; parts: string[] }[] {
  if (typeof input === 'string') return [{ parts: [input] }];
  return listOf(input).map((message) => {
    const { role, content } = recordOf(message);
    const parts = (typeof content === 'string' ? [{ text: content }] : listOf(content)).map((part) => {
      const { text, type = '' } = recordOf(part);
      return typeof text === 'string' ? text : `(${plainText(type).replace(/^./, (first) => first.toUpperCase())})`;
    });
    return { role: typeof role === 'string' ? role : undefined, parts };
  });
}
