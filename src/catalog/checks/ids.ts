import type { Report } from '../fault.ts';

export function idsOf(items: readonly { id: string }[]): Set<string> {
  return new Set(items.map(({ id }) => id));
}

/** A check that an id is among the known ones. */
export function reference(
  noun: string,
  known: Pick<ReadonlySet<string>, 'has'>,
  report: Report,
): (path: string, id: string) => void {
  return (path, id) => {
    if (!known.has(id)) report(path, `There is no ${noun} "${id}"`);
  };
}

/** A check that an id has not been seen before. */
export function namespace(report: Report, taken: Iterable<string> = []): (path: string, id: string) => void {
  const seen = new Set(taken);
  return (path, id) => {
    if (seen.has(id)) report(path, `The id "${id}" is used twice`);
    seen.add(id);
  };
}
