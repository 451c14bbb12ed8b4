import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { LoadFailure } from './Boundary.tsx';

/**
 * A component in its own chunk. Unlike `React.lazy`, it appears as soon as it arrives: Suspense holds
 * every fallback on screen for 300 ms. `what` completes "Could not load …".
 */
export function lazyPart<Props extends object>(
  what: string,
  load: () => Promise<ComponentType<Props>>,
  fallback: ReactNode = null,
): ComponentType<Props> {
  let Loaded: ComponentType<Props> | undefined;
  // biome-ignore lint/correctness/noComponentHookFactories: like React.lazy, it is called once, at module level
  return function LazyPart(props: Props): ReactNode {
    const [outcome, setOutcome] = useState<{ error?: unknown }>();
    const isWaiting = !Loaded;
    useEffect(() => {
      if (!isWaiting) return;
      load().then(
        (component) => {
          Loaded = component;
          setOutcome({});
        },
        (error: unknown) => setOutcome({ error }),
      );
    }, [isWaiting]);
    if (Loaded) return <Loaded {...props} />;
    return outcome ? <LoadFailure what={what} error={outcome.error} /> : fallback;
  };
}
