interface Memory<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** The value kept under a key, computed and kept first if there is none. */
export function getOrCompute<Key, Value>(
  memory: Memory<Key, Value>,
  key: Key,
  compute: (key: Key) => NoInfer<Value>,
): Value {
  let value = memory.get(key);
  if (value === undefined) {
    value = compute(key);
    memory.set(key, value);
  }
  return value;
}

export function isDefined<Value>(value: Value | undefined): value is Value {
  return value !== undefined;
}

/** The list with one value ticked or unticked. Nothing ticked means no restriction. */
export function toggled<Id extends string>(list: readonly Id[] | undefined, id: Id): readonly Id[] | undefined {
  const next = list?.includes(id) ? list.filter((other) => other !== id) : [...(list ?? []), id];
  return next.length > 0 ? next : undefined;
}

/** A copy of the map with one entry set, or removed when the value is undefined. */
export function withEntry<Value>(
  map: ReadonlyMap<string, Value>,
  key: string,
  value: Value | undefined,
): Map<string, Value> {
  const next = new Map(map);
  if (value === undefined) next.delete(key);
  else next.set(key, value);
  return next;
}

export function idsOf(items: readonly { id: string }[]): string[] {
  return items.map(({ id }) => id);
}

/** Where the first number that is at least `value` stands in an ascending list, or else the list's length. */
export function firstAtLeast(ascending: ArrayLike<number>, value: number): number {
  let low = 0;
  // Without a branch, this is much faster than d3's `bisectLeft`, and a first ranking calls it for every score.
  for (let size = ascending.length; size > 0; ) {
    const half = size >>> 1;
    low += (size - half) * Number((ascending[low + half] as number) < value);
    size = half;
  }
  return low;
}

/** Computed when it is first asked for, and only then. */
export function lazily<Value>(compute: () => Value): () => Value {
  let kept: [Value] | undefined;
  return () => {
    kept ??= [compute()];
    return kept[0];
  };
}

/** Strictly, so that no number comes twice. */
export function isAscending(numbers: ArrayLike<number>): boolean {
  for (let at = 1; at < numbers.length; at++) if ((numbers[at] as number) <= (numbers[at - 1] as number)) return false;
  return true;
}
