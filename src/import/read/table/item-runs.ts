import { getOrCompute } from '../../../domain/collections.ts';
import type { ItemList, ItemScores } from '../../../domain/release/evidence.ts';
import { groupingOf, itemLabel } from '../../tools/items.ts';

/** The items of one benchmark, which all its runs share. Lists are indexed by `positions`. */
export interface ItemPool {
  positions: Map<string, number>;
  ids: string[];
  patients: string[];
  subgroups: string[];
  whole?: ItemList;
}

export function emptyPool(): ItemPool {
  return { positions: new Map(), ids: [], patients: [], subgroups: [] };
}

export function positionIn(pool: ItemPool, id: string): number {
  let position = pool.positions.get(id);
  if (position === undefined) {
    position = pool.ids.push(id) - 1;
    pool.positions.set(id, position);
    pool.patients.push('');
    pool.subgroups.push('');
  }
  return position;
}

/** The pool with only what may be stored of its patients and subgroups. */
export function storablePool(pool: ItemPool): ItemPool {
  // Patient 1 may be in cohort 1: a subgroup that holds another patient is nobody's id.
  const shared = new Set(pool.subgroups.filter((name, at) => pool.patients[at] && pool.patients[at] !== name));
  const [patients, subgroups] = [[...pool.patients], [...pool.subgroups]];
  pool.subgroups.forEach((subgroup, at) => {
    if (!subgroup && !patients[at]) return;
    const kept = groupingOf({ patient: patients[at], subgroup });
    patients[at] = kept.patient ?? '';
    subgroups[at] = kept.subgroup || (shared.has(subgroup) ? itemLabel(subgroup) : '');
  });
  return { ...pool, patients, subgroups };
}

/** One model's ratings on one benchmark. It holds numbers only, since there may be millions. */
export class Ratings {
  private readonly positions: number[] = [];
  /** Built only once an item comes out of order, which in most files none does. */
  private slots?: Map<number, number>;
  private readonly totals: number[] = [];
  private readonly counts: number[] = [];
  private readonly firstRaters: number[] = [];
  private readonly laterRaters = new Set<string>();
  private readonly hashes = new Map<number, string>();

  /** False, and nothing is added, if that rater has already rated the item. */
  add(position: number, rater: number, score: number, hash?: string): boolean {
    if (hash && !this.hashes.has(position)) this.hashes.set(position, hash);
    const slot = this.slotOf(position);
    if (slot === undefined) {
      this.slots?.set(position, this.positions.length);
      this.positions.push(position);
      this.totals.push(score);
      this.counts.push(1);
      this.firstRaters.push(rater);
      return true;
    }
    const key = `${slot} ${rater}`;
    if (this.firstRaters[slot] === rater || this.laterRaters.has(key)) return false;
    this.laterRaters.add(key);
    this.totals[slot] = (this.totals[slot] as number) + score;
    this.counts[slot] = (this.counts[slot] as number) + 1;
    return true;
  }

  private slotOf(position: number): number | undefined {
    const last = this.positions.at(-1) ?? -1;
    if (position === last) return this.positions.length - 1;
    if (position < last) this.slots ??= new Map(this.positions.map((one, slot) => [one, slot]));
    return this.slots?.get(position);
  }

  /** In the pool's order, so that runs over the same items get the same one of `lists`. */
  itemScores(pool: ItemPool, lists: Map<string, ItemList>): ItemScores {
    const slots = [...this.positions.keys()];
    if (this.slots) slots.sort((a, b) => (this.positions[a] as number) - (this.positions[b] as number));
    const positions = slots.map((slot) => this.positions[slot] as number);
    const scores = new Float64Array(slots.map((slot) => (this.totals[slot] as number) / (this.counts[slot] as number)));
    // A run over the whole pool, as most are, need not build its list again.
    const isWhole = positions.length === pool.ids.length && this.hashes.size === 0;
    if (isWhole && pool.whole) return { list: pool.whole, scores };
    const pick = (at: (position: number) => string | undefined): string[] | undefined =>
      positions.some(at) ? positions.map((position) => at(position) ?? '') : undefined;
    const list = {
      ids: positions.map((position) => pool.ids[position] as string),
      hashes: pick((position) => this.hashes.get(position)),
      patients: pick((position) => pool.patients[position]),
      subgroups: pick((position) => pool.subgroups[position]),
    };
    const shared = getOrCompute(lists, JSON.stringify(list), () => list);
    if (isWhole) pool.whole = shared;
    return { list: shared, scores };
  }
}
