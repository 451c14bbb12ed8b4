import { useEffect, useState } from 'react';
import type { ImportSummary } from '../../import/library.ts';
import { afterPaint } from '../../ui/after-paint.ts';

/** The user's imports. Their storage code loads after the first paint, which does not need it. */
export function useSavedImports(): ImportSummary[] {
  const [imports, setImports] = useState<ImportSummary[]>([]);
  useEffect(() => {
    let unsubscribe: (() => void) | undefined;
    let isWanted = true;
    const cancel = afterPaint(async () => {
      // If this chunk fails, the Import page and any link that needs it say so. The picker only lists less.
      const library = await import('../../import/library.ts').catch(() => undefined);
      if (!library || !isWanted) return;
      setImports(library.useLibrary.getState().imports);
      unsubscribe = library.useLibrary.subscribe((state) => setImports(state.imports));
      void library.libraryReady();
    });
    return () => {
      isWanted = false;
      cancel();
      unsubscribe?.();
    };
  }, []);
  return imports;
}
