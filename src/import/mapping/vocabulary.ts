import type { Release } from '../../domain/release/release.ts';
import { loose } from '../names.ts';
import { isWinRate } from './headings.ts';

/** Names that are known, which show whether a table's rows are models or benchmarks. */
export interface Vocabulary {
  benchmarks: ReadonlySet<string>;
  /** The word that each model's name starts with. */
  modelFamilies: ReadonlySet<string>;
}

export function vocabularyOf(releases: readonly Release[]): Vocabulary {
  const benchmarks = releases.flatMap((release) => release.benchmarks);
  return {
    benchmarks: new Set(benchmarks.flatMap(({ id, name, aliases = [] }) => [id, name, ...aliases].map(loose))),
    modelFamilies: new Set(releases.flatMap(({ models }) => models.flatMap(({ name }) => familyOf(name) ?? []))),
  };
}

export function withModels(vocabulary: Vocabulary, names: readonly string[]): Vocabulary {
  const families = names.flatMap((name) => familyOf(name) ?? []);
  return { ...vocabulary, modelFamilies: new Set([...vocabulary.modelFamilies, ...families]) };
}

/** With or without a metric or a subset after it. */
export function namesBenchmark(label: string, { benchmarks }: Vocabulary): boolean {
  const [start = ''] = label.split(/ [-–—] |[,:]| \(/);
  return (
    [label, start].some((name) => benchmarks.has(loose(name))) ||
    isWinRate(label) ||
    /^(benchmark|task)(\b|[_\d])/i.test(label)
  );
}

export function namesModel(label: string, { modelFamilies }: Vocabulary): boolean {
  return modelFamilies.has(familyOf(label) ?? '') || /(\b|_)model(\b|[_\d])/i.test(label);
}

function familyOf(name: string): string | undefined {
  return /^(\p{L}{3,}|\p{L}\d)/u.exec(name.slice(name.lastIndexOf('/') + 1).toLowerCase())?.[0];
}
