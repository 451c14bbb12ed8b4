import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { type FocusEvent, type ReactNode, type RefObject, useCallback, useMemo, useRef, useState } from 'react';
import { useStable } from '../hooks.ts';
import type { Slot } from './cells.tsx';
import { TableFrame, type TableFrameProps } from './TableFrame.tsx';

/** As in the style sheet. */
const ROW_HEIGHT = 36;

/** Renders only the rows and columns in sight, and those around the focus. */
export function VirtualTable<Row extends object>(props: TableFrameProps<Row>): ReactNode {
  const { table, lines } = props;
  const columns = table.getAllLeafColumns();
  const widths = useMemo(() => columns.map((column) => column.getSize()), [columns]);
  const pinned = table.getStartLeafColumns().length;
  const scroller = useRef<HTMLElement>(null);
  const [focus, setFocus] = useState<{ line: number; column: number }>();
  const heights = useMemo(() => lines.map(() => ROW_HEIGHT), [lines]);
  const down = useTableWindow(scroller, { sizes: heights, horizontal: false, pinned: 0, focused: focus?.line });
  const across = useTableWindow(scroller, { sizes: widths, horizontal: true, pinned, focused: focus?.column });

  function onFocus({ target }: FocusEvent<HTMLElement>): void {
    const position = (attribute: string): number =>
      Number(target.closest(`[${attribute}]`)?.getAttribute(attribute) ?? 0);
    setFocus({ line: position('aria-rowindex') - 2, column: position('aria-colindex') - 1 });
  }

  const virtual = { down, across: useStable(across, JSON.stringify(across)), scroller: { ref: scroller, onFocus } };
  return <TableFrame {...props} virtual={virtual} />;
}

interface WindowOptions {
  /** In pixels, at the usual size of text. A new array means new sizes. */
  sizes: readonly number[];
  horizontal: boolean;
  /** How many leading items are pinned, and so always rendered. */
  pinned: number;
  /** Kept rendered, so that scrolling never takes the focus away. */
  focused: number | undefined;
}

/** Which rows, or which columns, of a scrolling table to render. */
function useTableWindow(scroller: RefObject<HTMLElement | null>, options: WindowOptions): Slot[] {
  const { sizes, horizontal, pinned, focused } = options;
  const [textScale] = useState(() => Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16 || 1);
  const virtualizer = useVirtualizer({
    count: sizes.length,
    horizontal,
    overscan: horizontal ? 2 : 4,
    initialRect: { width: innerWidth, height: innerHeight },
    getScrollElement: () => scroller.current,
    estimateSize: (index) => textScale * (sizes[index] ?? 0),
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
  const gapBefore = (place: number, index: number, start: number): Slot[] => {
    const gap = start - (items[place - 1]?.end ?? 0);
    return gap > 0 ? [{ index, gap }] : [];
  };
  return [
    ...items.flatMap(({ index, start }, place) => [...gapBefore(place, index, start), { index }]),
    ...gapBefore(items.length, sizes.length, virtualizer.getTotalSize()),
  ];
}
