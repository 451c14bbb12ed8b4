import type { DOMAttributes } from 'react';

/** Handlers that report `id` while the pointer or the focus is on an element. */
export function pointing(id: string, onActive: (id: string | undefined) => void): DOMAttributes<Element> {
  const [enter, leave] = [(): void => onActive(id), (): void => onActive(undefined)];
  return { onPointerEnter: enter, onPointerLeave: leave, onFocus: enter, onBlur: leave };
}
