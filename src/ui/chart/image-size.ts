import { type RefCallback, useCallback, useState } from 'react';

/** The size of the exported image that an element is drawn in, or undefined on the page. */
export function useImageSize(): [size: string | undefined, ref: RefCallback<Element>] {
  const [size, setSize] = useState<string>();
  const ref = useCallback((element: Element | null): void => {
    if (element) setSize(element.closest<HTMLElement>('[data-image-size]')?.dataset.imageSize);
  }, []);
  return [size, ref];
}
