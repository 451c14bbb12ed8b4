import { pairItems } from '../../domain/comparison/pairing.ts';
import { TIE_TOLERANCE } from '../../domain/ranking/standings.ts';
import type { ItemScores } from '../../domain/release/evidence.ts';
import { advantage, type Benchmark, type Model } from '../../domain/release/release.ts';

/** The baseline, then the candidate if there is one. */
export interface Side {
  model: Model;
  itemScores: ItemScores;
}

export type Outcome = 'worse' | 'better' | 'same';

export interface ItemRow {
  id: string;
  /** In each side's list. */
  positions: number[];
  subgroup: string;
  /** In the order of the sides. */
  scores: { score: number; isUnjudged: boolean }[];
  /** For the candidate. */
  outcome?: Outcome;
}

/** The candidate's heaviest losses first; for one model, its worst scores. `changed` items share only their id. */
export function itemRows(benchmark: Benchmark, sides: readonly Side[]): { rows: ItemRow[]; changed: number } {
  const runs = sides.map(({ itemScores }) => ({ ...itemScores, unjudged: new Set(itemScores.unjudged) }));
  const [baseline, candidate] = sides.map(({ itemScores }) => itemScores) as [ItemScores, ItemScores?];
  const pairing = pairItems(baseline, candidate ?? baseline);
  const rows = pairing.baseline.map((position, at) => {
    const positions = [position, pairing.candidate[at] as number];
    const scores = runs.map(({ scores, unjudged }, side) => ({
      score: scores[positions[side] as number] as number,
      isUnjudged: unjudged.has(positions[side] as number),
    }));
    const [first = 0, second] = scores.map(({ score }) => score);
    const gain = second === undefined ? advantage(benchmark, first, 0) : advantage(benchmark, second, first);
    const outcome: Outcome = Math.abs(gain) <= TIE_TOLERANCE ? 'same' : gain < 0 ? 'worse' : 'better';
    const subgroup = runs.map(({ list }, side) => list.subgroups?.[positions[side] as number]).find(Boolean) ?? '';
    return {
      id: baseline.list.ids[position] as string,
      positions,
      subgroup,
      scores,
      gain,
      outcome: candidate && outcome,
    };
  });
  const place = ({ outcome }: ItemRow): number => Number(outcome === 'same');
  return { rows: rows.sort((a, b) => place(a) - place(b) || a.gain - b.gain), changed: pairing.changed };
}
