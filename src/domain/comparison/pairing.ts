import type { ItemScores, Ratings } from '../release/evidence.ts';

/** The items that both runs scored, as positions in each. Items whose content differs are not among them. */
export interface Pairing {
  baseline: number[];
  candidate: number[];
  /** How many items share an id but not their content. */
  changed: number;
}

export function pairItems({ list: first }: ItemScores, { list: second }: ItemScores): Pairing {
  if (first === second) {
    const all = first.ids.map((_, position) => position);
    return { baseline: all, candidate: all, changed: 0 };
  }
  const positions = new Map(second.ids.map((id, position) => [id, position]));
  const pairing: Pairing = { baseline: [], candidate: [], changed: 0 };
  first.ids.forEach((id, position) => {
    const other = positions.get(id);
    if (other === undefined) return;
    const [hash, otherHash] = [first.hashes?.[position], second.hashes?.[other]];
    if (hash && otherHash && hash !== otherHash) pairing.changed++;
    else {
      pairing.baseline.push(position);
      pairing.candidate.push(other);
    }
  });
  return pairing;
}

/** The two runs cut down to the items that they share, or to some of those, over one list. */
export function alignedItems(
  baseline: ItemScores,
  candidate: ItemScores,
  { baseline: first, candidate: second }: Pick<Pairing, 'baseline' | 'candidate'>,
): [ItemScores, ItemScores] {
  const labelsIn = ({ list }: ItemScores, positions: number[], key: 'ids' | 'patients' | 'subgroups'): string[] =>
    positions.map((position) => list[key]?.[position] ?? '');
  const labels = (key: 'patients' | 'subgroups'): string[] =>
    merged(labelsIn(baseline, first, key), labelsIn(candidate, second, key), key === 'patients');
  const list = { ids: labelsIn(baseline, first, 'ids'), patients: labels('patients'), subgroups: labels('subgroups') };
  const cut = ({ scores, ratings }: ItemScores, positions: number[]): ItemScores => ({
    list,
    scores: new Float64Array(positions.map((position) => scores[position] as number)),
    ratings: ratings && ratingsAt(ratings, positions),
  });
  return [cut(baseline, first), cut(candidate, second)];
}

function ratingsAt({ raters, rater, item, scores }: Ratings, positions: readonly number[]): Ratings {
  const places = new Map(positions.map((position, place) => [position, place]));
  const isKept = (_: number, rating: number): boolean => places.has(item[rating] as number);
  const kept = item.filter(isKept).map((position) => places.get(position) as number);
  return { raters, rater: rater.filter(isKept), item: kept, scores: scores.filter(isKept) };
}

/** The second run's labels fill the first's blanks. Two runs may call a patient differently, and items that both label tell how. */
function merged(own: readonly string[], others: readonly string[], mayDiffer: boolean): string[] {
  const inOwnTerms = new Map<string, string>();
  for (let at = 0; mayDiffer && at < own.length; at++) {
    const [label, other] = [own[at], others[at]];
    if (label && other) inOwnTerms.set(other, label);
  }
  return own.map((label, at) => label || (inOwnTerms.get(others[at] as string) ?? (others[at] as string)));
}
