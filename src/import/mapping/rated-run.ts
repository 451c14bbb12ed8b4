import { getOrCompute } from '../../domain/collections.ts';
import type { ItemList, ItemScores, Ratings } from '../../domain/release/evidence.ts';
import { hashOf } from '../hash.ts';
import type { Place } from '../input-error.ts';
import type { Answer } from '../observations.ts';
import { itemLabel } from '../tools/items.ts';
import type { Role } from './mapping.ts';

/** The items of one benchmark, which all its runs and criteria share. Lists are indexed by `positions`. */
export interface Cases {
  positions: Map<string, number>;
  ids: string[];
  patient: (string | undefined)[];
  subgroup: (string | undefined)[];
  spellings: Map<string, string>;
  /** By their content, so that runs over the same items share one. */
  lists: Map<string, ItemList>;
}

/** One rater's turn at the items. */
export interface Pass {
  rater?: number;
  key: string;
}

export interface Rating {
  score: number;
  place: number;
}

export function emptyCases(): Cases {
  return { positions: new Map(), ids: [], patient: [], subgroup: [], spellings: new Map(), lists: new Map() };
}

export function positionIn(cases: Cases, id: string): number {
  return getOrCompute(cases.positions, id, () => cases.ids.push(itemLabel(id)) - 1);
}

/** One model's ratings on one criterion, as parallel lists, since there may be millions. */
export class RatedRun {
  /** Of its first score. */
  readonly place: Place;
  hasText = false;
  private readonly items: number[] = [];
  private readonly passes: Pass[] = [];
  private readonly scores: number[] = [];
  private readonly places: number[] = [];
  private readonly hashes = new Map<number, string>();
  private readonly texts = new Map<number, Answer>();
  private positions: number[] = [];

  constructor(place: Place) {
    this.place = place;
  }

  add(item: number, pass: Pass, score: number, place: number): void {
    this.items.push(item);
    this.passes.push(pass);
    this.scores.push(score);
    this.places.push(place);
  }

  /** Unless the text is wanted, only a hash of the prompt is kept, so that different items are never paired. */
  addTexts(item: number, texts: readonly { role: Role; by: string; text: string }[], isWanted: boolean): void {
    this.hasText = true;
    const prompt = texts.find(({ role, text }) => role === 'prompt' && text);
    if (prompt && !this.hashes.has(item)) this.hashes.set(item, hashOf(prompt.text));
    if (!isWanted) return;
    const answer = getOrCompute(this.texts, item, (): Answer => ({}));
    for (const { role, by, text } of texts.filter(({ text }) => text)) {
      const { reasons = [] } = answer;

      if ((role === 'prompt' || role === 'answer' || role === 'reference') && (answer[role] ?? text) === text)
        answer[role] = text;
      // A row with a column for each rater comes here once for each.
      else if (!reasons.some((one) => one.text === text)) answer.reasons = [...reasons, { by, text }];
    }
  }

  /** In the order of the list that `itemScores` gave. */
  answers({ ids }: Cases): Answer[] {
    return this.positions.map((position) => ({ id: ids[position], ...this.texts.get(position) }));
  }

  /** In the order of the cases. `onRepeat` may throw; if it does not, the later rating is dropped. */
  itemScores(cases: Cases, raters: readonly string[], onRepeat: (earlier: Rating, later: Rating) => void): ItemScores {
    const at = (rating: number): Rating => ({
      score: this.scores[rating] as number,
      place: this.places[rating] as number,
    });
    const order = Array.from(this.items.keys()).sort((a, b) => (this.items[a] as number) - (this.items[b] as number));
    const [totals, counts, kept]: [number[], number[], { rating: number; slot: number }[]] = [[], [], []];
    const hasRaters = this.passes.some(({ rater }) => rater !== undefined);
    let seen: number[] = [];
    this.positions = [];
    for (const rating of order) {
      if (this.items[rating] !== this.positions.at(-1)) {
        this.positions.push(this.items[rating] as number);
        seen = [];
      }
      const earlier = seen.find((other) => this.passes[other]?.key === this.passes[rating]?.key);
      if (earlier !== undefined) {
        onRepeat(at(earlier), at(rating));
        continue;
      }
      const slot = this.positions.length - 1;
      totals[slot] = (totals[slot] ?? 0) + (this.scores[rating] as number);
      counts[slot] = seen.push(rating);
      if (hasRaters) kept.push({ rating, slot });
    }

    const scores = new Float64Array(totals.map((total, slot) => total / (counts[slot] as number)));
    if (!hasRaters) return { list: this.listIn(cases), scores };
    // Ratings that name no rater are one more rater's.
    const hasUnnamed = this.passes.some(({ rater }) => rater === undefined);
    const ratings: Ratings = {
      raters: hasUnnamed ? [...raters, ''] : raters,
      rater: Uint16Array.from(kept, ({ rating }) => this.passes[rating]?.rater ?? raters.length),
      item: Uint32Array.from(kept, ({ slot }) => slot),
      scores: Float64Array.from(kept, ({ rating }) => this.scores[rating] as number),
    };
    return { list: this.listIn(cases), scores, ratings };
  }

  private listIn(cases: Cases): ItemList {
    const { positions } = this;
    const pick = (at: (position: number) => string | undefined): string[] | undefined =>
      positions.some(at) ? positions.map((position) => at(position) ?? '') : undefined;
    const hashes = pick((position) => this.hashes.get(position));
    return getOrCompute(cases.lists, `${positions.length === cases.ids.length ? '' : positions} ${hashes}`, () => ({
      ids: positions.map((position) => cases.ids[position] as string),
      hashes,
      patients: pick((position) => cases.patient[position]),
      subgroups: pick((position) => cases.subgroup[position]),
    }));
  }
}
