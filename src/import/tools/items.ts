import { getOrCompute } from '../../domain/collections.ts';
import type { ItemList, ItemScores } from '../../domain/release/evidence.ts';
import { plainText } from '../files/json.ts';
import { hashOf } from '../hash.ts';
import { quoted } from '../input-error.ts';
import { tidy } from '../names.ts';
import type { ToolScore } from '../observations.ts';

/** What is known of an item, whoever answered it. */
export interface ItemFacts {
  hash?: string;
  patient?: string;
  subgroup?: string;
}

/** One rating of one item. An item may be rated several times: in several epochs, or in several trials. */
export interface Rating extends ItemFacts {
  id: string;
  score: number;
  /** No judge answered, so the score is the tool's stand-in. */
  isUnjudged?: boolean;
}

/** The fields of an item's record that the tool itself clustered or grouped by. */
export interface GroupKeys {
  patient?: string;
  subgroup?: string;
}

const LONGEST_LABEL = 80;
const MOST_WORDS = 5;
/** Covers a tool that adds in single precision. */
const TOLERANCE = 1e-6;

/** A subgroup is kept, so an id or a name that reads like a sentence is kept only as a hash. */
export function itemLabel(value: unknown): string {
  const written = plainText(value);
  // Nearly every id is like this, and there may be millions.
  if (written.length <= LONGEST_LABEL && /^[\w.-]*$/.test(written)) return written;
  const text = tidy(written);
  return text.length > LONGEST_LABEL || text.split(' ').length > MOST_WORDS ? `#${hashOf(text)}` : text;
}

/** From the fields of an item's own record. */
export function groupingOf(fields: Record<string, unknown>, keys: GroupKeys = {}): ItemFacts {
  const field = (key?: string): string => (key ? plainText(fields[key]) : '');
  const patient = field(keys.patient) || field('patient') || field('patient_id');
  const subgroup = field(keys.subgroup) || field('subgroup');
  // Subgroups are shown and exported by name, so a run that is grouped by patient has none.
  return { patient: itemLabel(patient), subgroup: subgroup === patient ? '' : itemLabel(subgroup) };
}

/** Sorted by id, since tools write items in the order in which they finished. */
export function itemScoresOf(ratings: readonly Rating[], run: string): ItemScores {
  const byId = new Map<string, Rating[]>();
  for (const rating of ratings) getOrCompute(byId, rating.id, () => []).push(rating);
  const ids = [...byId.keys()].sort((a, b) => a.length - b.length || (a < b ? -1 : 1));
  const items = ids.map((id) => byId.get(id) as [Rating, ...Rating[]]);
  const column = (fact: keyof ItemFacts): string[] | undefined =>
    items.some(([one]) => one[fact]) ? items.map(([one]) => one[fact] ?? '') : undefined;
  const unjudged = items.flatMap((repeats, at) => (repeats.some(({ isUnjudged }) => isUnjudged) ? at : []));
  return {
    list: { ids, hashes: column('hash'), patients: column('patient'), subgroups: column('subgroup') },
    scores: Float64Array.from(items, (repeats) => repeats.reduce((sum, { score }) => sum + score, 0) / repeats.length),
    unjudged: unjudged.length > 0 ? unjudged : undefined,
    run,
  };
}

export function isSameFigure(a: number, b: number): boolean {
  return Math.abs(a - b) <= TOLERANCE * Math.max(1, Math.abs(a));
}

/** Gives a score its items if their mean is that score. If not, the tool's figure stands, and a note says why. */
export function attachItems(score: ToolScore, itemScores: ItemScores): void {
  const { length } = itemScores.scores;
  if (isSameFigure(score.score, meanOf(itemScores.scores)))
    Object.assign(score.evidence, { items: length, itemScores });
  else
    dropItems(score, length > 0 ? 'its cases’ scores do not average to it' : 'its cases have no scores of their own');
}

export function dropItems({ label, notes }: ToolScore, cause: string): void {
  notes.push(
    `${quoted(label)}: only the tool’s overall score is kept, since ${cause}. Models cannot be compared case by case on it.`,
  );
}

/** Gives back the first list that it was given with the same content, so that runs over the same items share one. */
export function listSharer(): (list: ItemList) => ItemList {
  const known = new Map<string, ItemList[]>();
  const shared = new WeakMap<ItemList, ItemList>();
  const isSame = (a: readonly string[] = [], b: readonly string[] = []): boolean =>
    a.length === b.length && a.every((value, at) => value === b[at]);
  const columns = ['hashes', 'ids', 'patients', 'subgroups'] as const;
  return (list) =>
    getOrCompute(shared, list, () => {
      const alike = getOrCompute(known, [list.ids.length, list.ids[0], list.hashes?.[0]].join('\n'), () => []);
      const same = alike.find((other) => columns.every((column) => isSame(list[column], other[column])));
      if (!same) alike.push(list);
      return same ?? list;
    });
}

/** NaN where any is, so that a run which lacks a figure leaves its mean unknown. */
export function meanOf(values: ArrayLike<number>): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index] as number;
  return total / values.length;
}

/** To 15 digits, so that means which are equal on paper tie. */
export function roundedMean(values: ArrayLike<number>): number {
  return Number(meanOf(values).toPrecision(15));
}
