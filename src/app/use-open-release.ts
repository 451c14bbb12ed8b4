import { useEffect, useMemo, useState } from 'react';
import { DEFAULT_RELEASE } from '../catalog/catalog.ts';
import type { Notice } from '../components/page/Notices.tsx';
import type { Release } from '../domain/release/release.ts';
import { type OpenRelease, openRelease } from '../explorer/open.ts';
import { hasBuiltInResults, isSavedId } from '../saved/built-in.ts';
import { useStable } from '../ui/hooks.ts';
import type { View } from '../view/view.ts';

export interface Opened extends Omit<OpenRelease, 'notices'> {
  /** The `requestOf` the views that it belongs to. */
  request: string;
  notices: Notice[];
}

export interface Opening {
  /** The last release that opened, which stays on screen while another loads. */
  opened?: Opened;
  /** Whether `opened` is the one that the view names. */
  isCurrent: boolean;
  failure?: { error: unknown };
}

/** Equal for two views that open the same release with the same results. */
export function requestOf({ release = DEFAULT_RELEASE, imports }: View): string {
  return JSON.stringify([release, imports]);
}

export function useOpenRelease(view: View, preloaded: Release | undefined): Opening {
  const id = view.release ?? DEFAULT_RELEASE;
  const usesLibrary = isSavedId(id) || (view.imports ? view.imports.length > 0 : hasBuiltInResults());
  const key = requestOf(view);
  const request = useStable({ key, id, imports: view.imports, usesLibrary }, key);
  const [last, setLast] = useState<Omit<Opening, 'isCurrent'> & { request: object }>();
  const atHand = useMemo((): Opened | undefined => {
    const { key, id, imports, usesLibrary } = request;
    if (id !== preloaded?.id || usesLibrary) return undefined;
    return { release: preloaded, imports, formerIds: new Map(), request: key, missing: [], notices: [] };
  }, [request, preloaded]);
  if (atHand && last?.request !== request) setLast({ request, opened: atHand });

  useEffect(() => {
    if (atHand) return;
    let latest: object | undefined;
    let isWanted = true;
    let unsubscribe: (() => void) | undefined;

    async function open(): Promise<void> {
      const attempt = {};
      latest = attempt;
      const report = (outcome: Omit<Opening, 'isCurrent'>): void =>
        void (isWanted && latest === attempt && setLast({ request, ...outcome }));
      try {
        const saved = request.usesLibrary ? await import('./saved-results.ts') : undefined;
        if (isWanted) unsubscribe ??= saved?.onChangeOf([request.id, ...(request.imports ?? [])], open);
        const opened = await openRelease(request.id, request.imports, saved?.BROWSER_SHELF);
        const notices = [...opened.notices, ...((await saved?.noticesOf(opened, request.id)) ?? [])];
        report({ opened: { ...opened, request: request.key, notices } });
      } catch (error) {
        report({ failure: { error } });
      }
    }

    void open();
    return () => {
      isWanted = false;
      unsubscribe?.();
    };
  }, [request, atHand]);

  const isCurrent = last?.request === request;
  return { opened: last?.opened, isCurrent, failure: isCurrent ? last.failure : undefined };
}
