import { getOrCompute } from '../collections.ts';
import type { ModelFacts } from './model.ts';

/**
 * Finds a model by its API id, with or without a host before it, or by its name however it is punctuated. A name that
 * could be two snapshots matches neither, and one that lacks its snapshot's date matches only if it is a listed alias.
 */
export function modelFinder<Known extends ModelFacts>(models: readonly Known[]): (name: string) => Known | undefined {
  const byId = new Map(models.flatMap((model) => [model.id, ...(model.aliases ?? [])].map((id) => [id, model])));
  const [named, resembled] = [new Map<string, Known>(), new Map<string, Set<Known>>()];
  for (const model of models) {
    const keys = [model.id, model.name, ...(model.aliases ?? [])].map(keyOf);
    for (const key of keys) named.set(key, model);
    for (const key of [...keys, ...keys.map(withoutSnapshot), keyOf(model.shortName ?? model.name)])
      getOrCompute(resembled, key, () => new Set()).add(model);
  }
  return (written) => {
    const name = written.slice(written.lastIndexOf('/') + 1).trim();
    return byId.get(name) ?? (resembled.get(keyOf(name))?.size === 1 ? named.get(keyOf(name)) : undefined);
  };
}

/** Punctuation between digits stays, as one mark: version 4.1 is not version 41. */
function keyOf(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/(\d{4})-(\d\d)-(\d\d)/, '$1$2$3')
    .replace(/(\d)[^\p{L}\p{N}+]+(?=\d)/gu, '$1.')
    .replace(/[^\p{L}\p{N}+.]|(?<!\d)\.|\.(?!\d)/gu, '');
}

function withoutSnapshot(key: string): string {
  return key.replace(/\.?\d{3,}$/, '');
}
