import { useCallback, useEffect, useEffectEvent, useMemo, useState, useSyncExternalStore } from 'react';
import { useShallow } from 'zustand/react/shallow';

/** Hidden tabs paint no frames, so the wait has an end. */
const LONGEST_WAIT_MS = 200;

/** Runs `task` once the next frame is on screen. Returns a function that cancels it. */
export function afterPaint(task: () => void): () => void {
  const cancel = (): void => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
  const run = (): void => {
    cancel();
    task();
  };
  let timer = setTimeout(run, LONGEST_WAIT_MS);
  const frame = requestAnimationFrame(() => {
    clearTimeout(timer);
    timer = setTimeout(run);
  });
  return cancel;
}

/** The value as of the last painted frame: undefined at first. */
export function usePainted<Value>(value: Value): Value | undefined {
  const [painted, setPainted] = useState<Value>();
  useEffect(() => afterPaint(() => setPainted(() => value)), [value]);
  return painted;
}

export function useMediaQuery(query: string, atBuildTime = false): boolean {
  const subscribe = useCallback(
    (onChange: () => void) => {
      const list = matchMedia(query);
      list.addEventListener('change', onChange);
      return () => list.removeEventListener('change', onChange);
    },
    [query],
  );
  return useSyncExternalStore(
    subscribe,
    () => matchMedia(query).matches,
    () => atBuildTime,
  );
}

export function useIsPhone(): boolean {
  return useMediaQuery('screen and (width < 40rem)');
}

/** The first value seen with this key, so that what derives from it is not computed again for an equal one. */
export function useStable<Value>(value: Value, key: string): Value {
  // biome-ignore lint/correctness/useExhaustiveDependencies: the key stands for the value
  return useMemo(() => value, [key]);
}

/** The same array or object for as long as its members are the same. */
export function useUnchanged<Value>(value: Value): Value {
  return useShallow((same: Value) => same)(value);
}

interface Loaded<Value> {
  result?: Value;
  failure?: { error: unknown };
}

/** What `load` gives, once it has. It runs again when the key changes; meanwhile, `keepsLast` keeps the last outcome. */
export function useLoaded<Value>(key: unknown, load: () => Promise<Value>, keepsLast = false): Loaded<Value> {
  const [outcome, setOutcome] = useState<Loaded<Value> & { key: unknown }>();
  const start = useEffectEvent(load);
  useEffect(() => {
    let isWanted = true;
    start().then(
      (result) => isWanted && setOutcome({ key, result }),
      (error: unknown) => isWanted && setOutcome({ key, failure: { error } }),
    );
    return () => {
      isWanted = false;
    };
  }, [key]);
  return outcome && (keepsLast || outcome.key === key) ? outcome : {};
}
