import { getOrCompute } from '../collections.ts';
import type { Look } from './looks.ts';
import type { Fact, Price, Problem } from './release.ts';

/** What is true of a model in every suite. */
export interface ModelFacts {
  id: string;
  name: string;
  /** The name without its snapshot date, for sentences and chart labels. */
  shortName?: string;
  aliases?: string[];
  creator?: string;
  openWeights?: boolean;
  /** It thinks in hidden tokens, which are charged for but not counted in `Benchmark.tokens`. */
  isReasoning?: boolean;
  released?: string;
  /** Billions of parameters. */
  size?: number;
  price?: Price;
  /** Its announced end on its maker's own API. Resellers have their own dates. */
  shutdown?: { date: string; source: string };
  /** A list marks it as no longer supported. */
  deprecated?: { source: string };
  /** Its colour and marker, which it keeps in every suite. */
  look?: Look;
  facts?: Fact[];
  problems?: Problem[];
}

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
