import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { type RefObject, useCallback } from 'react';

/** An index to render, after a gap that stands in for the ones skipped before it. */
export interface Slot {
  index: number;
  gapBefore: number;
}

export interface TableWindow {
  slots: Slot[];
  gapAfter: number;
}

interface WindowOptions {
  /** In pixels. A new array means new sizes. */
  sizes: readonly number[];
  horizontal: boolean;
  /** How many leading items are pinned, and so always rendered. */
  pinned: number;
  /** Kept rendered, so that scrolling never takes the focus away. */
  focused: number | undefined;
}

/** Which rows, or which columns, of a scrolling table to render. */
export function useTableWindow(scroller: RefObject<HTMLElement | null>, options: WindowOptions): TableWindow {
  const { sizes, horizontal, pinned, focused } = options;
  const virtualizer = useVirtualizer({
    count: sizes.length,
    horizontal,
    overscan: horizontal ? 2 : 4,
    initialRect: { width: innerWidth, height: innerHeight },
    getScrollElement: () => scroller.current,
    estimateSize: (index) => sizes[index] ?? 0,
    // The virtualizer measures again when this function changes.
    getItemKey: useCallback((index: number) => `${index}:${sizes[index]}`, [sizes]),
    rangeExtractor: useCallback(
      (range: Parameters<typeof defaultRangeExtractor>[0]) => {
        // The focused item's neighbours stay too, so that Tab has somewhere to go.
        const aroundFocus = focused === undefined ? [] : [focused - 1, focused, focused + 1];
        const wanted = new Set([...Array(pinned).keys(), ...aroundFocus, ...defaultRangeExtractor(range)]);
        return [...wanted].filter((index) => index >= 0 && index < range.count).sort((a, b) => a - b);
      },
      [pinned, focused],
    ),
  });
  const items = virtualizer.getVirtualItems();
  return {
    slots: items.map(({ index, start }, place) => ({ index, gapBefore: start - (items[place - 1]?.end ?? 0) })),
    gapAfter: virtualizer.getTotalSize() - (items.at(-1)?.end ?? 0),
  };
}
