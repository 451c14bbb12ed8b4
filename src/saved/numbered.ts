import { getOrCompute } from '../domain/collections.ts';
import type { Evidence, ItemList } from '../domain/release/evidence.ts';
import type { Import } from '../import/results.ts';
import { Hash } from './import-id.ts';

const MARK = '№';
const SERIES_LENGTH = 4;

/**
 * The imports as they may be published: item ids, patient ids and hashes become running numbers, and runs lose
 * their names. Equal values get equal numbers in every import, so items pair and cluster as they did.
 */
export function withItemsNumbered(imports: readonly Import[]): Import[] {
  // The numbers are a series of their own, so that they never pair with the items of anyone else's results.
  const hash = new Hash();
  hash.addJson(imports.map(({ id }) => id).sort());
  const series = `${MARK}${hash.text().slice(-SERIES_LENGTH)}-`;
  const [item, patient, content] = [counter(series), counter(series), counter('')];

  const lists = new Map<ItemList, ItemList>();
  const numberedList = ({ ids, hashes, patients, subgroups }: ItemList): ItemList => ({
    ids: ids.map(item),
    hashes: hashes?.map(content),
    patients: patients?.map(patient),
    subgroups,
  });
  function numbered(evidence: Evidence | undefined): Evidence | undefined {
    if (!evidence?.itemScores) return evidence;
    const { list, scores, unjudged } = evidence.itemScores;
    return { ...evidence, itemScores: { list: getOrCompute(lists, list, numberedList), scores, unjudged } };
  }

  return imports.map((saved) => ({
    ...saved,
    benchmarks: saved.benchmarks.map((benchmark) => ({ ...benchmark, evidence: benchmark.evidence?.map(numbered) })),
  }));
}

export function hasNumberedItems({ benchmarks }: Import): boolean {
  return benchmarks.some(({ evidence }) => evidence?.some((one) => one?.itemScores?.list.ids[0]?.startsWith(MARK)));
}

/** An empty string stands for none, and stays so. */
function counter(prefix: string): (value: string) => string {
  const numbers = new Map<string, string>();
  return (value) => value && getOrCompute(numbers, value, () => `${prefix}${numbers.size + 1}`);
}
