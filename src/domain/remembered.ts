interface Memory<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** The value kept under a key, computed and kept first if there is none. */
export function remembered<Key, Value>(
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
