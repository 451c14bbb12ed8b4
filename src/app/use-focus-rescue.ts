import { type RefObject, useEffect } from 'react';
import { afterPaint } from '../ui/after-paint.ts';

/** A button that removes itself would leave the focus nowhere. This moves it to the open dialog, or else to `home`. */
export function useFocusRescue(home: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    function rescue({ target }: MouseEvent): void {
      afterPaint(() => {
        if ((target as Node).isConnected || document.activeElement !== document.body) return;
        (document.querySelector<HTMLElement>('dialog[open] button') ?? home.current)?.focus({ preventScroll: true });
      });
    }
    addEventListener('click', rescue, { capture: true });
    return () => removeEventListener('click', rescue, { capture: true });
  }, [home]);
}
