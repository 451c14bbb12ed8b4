import { useMemo } from 'react';

/** The first value seen with this key, so that what derives from it is not computed again for an equal one. */
export function useStable<Value>(value: Value, key: string): Value {
  // biome-ignore lint/correctness/useExhaustiveDependencies: the key stands for the value
  return useMemo(() => value, [key]);
}
