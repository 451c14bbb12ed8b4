import { type CSSProperties, type ReactNode, useId, useRef, useState } from 'react';

interface PopoverProps {
  trigger: ReactNode;
  triggerClass: string;
  /** Names a trigger that shows only an icon, or that many others look like. */
  label?: string;
  /** A menu closes when one of its buttons is chosen. */
  isMenu?: boolean;
  /** In pixels, where the screen has room. */
  width?: number;
  /** Phrasing content only, since a popover can stand inside a sentence. */
  children: ReactNode;
}

const MARGIN = 8;

export function Popover({
  trigger,
  triggerClass,
  label,
  isMenu = false,
  width = 340,
  children,
}: PopoverProps): ReactNode {
  const id = useId();
  const button = useRef<HTMLButtonElement>(null);
  const [place, setPlace] = useState<CSSProperties>();
  return (
    <>
      <button ref={button} type="button" className={triggerClass} aria-label={label} popoverTarget={id}>
        {trigger}
      </button>
      <span
        id={id}
        popover="auto"
        className={isMenu ? 'popover menu' : 'popover'}
        style={place}
        onClickCapture={({ target, currentTarget }) =>
          isMenu && (target as Element).closest('button') && currentTarget.hidePopover()
        }
        onToggle={({ newState, currentTarget }) => {
          if (newState === 'open') currentTarget.querySelector('input')?.focus({ preventScroll: true });
          else setPlace(undefined);
        }}
        onBeforeToggle={({ newState }) => {
          if (newState === 'open' && button.current) setPlace(placeBeside(button.current, width));
        }}
      >
        {place && children}
      </span>
    </>
  );
}

function placeBeside(anchor: HTMLElement, preferredWidth: number): CSSProperties {
  const box = anchor.getBoundingClientRect();
  const room = document.body.clientWidth;
  const width = Math.min(preferredWidth, room - 2 * MARGIN);
  const opensUp = box.top > innerHeight * 0.6;
  return {
    width,
    left: scrollX + Math.max(MARGIN, Math.min(box.left, room - width - MARGIN)),
    top: scrollY + (opensUp ? box.top - 4 : box.bottom + 4),
    translate: opensUp ? '0 -100%' : undefined,
  };
}
