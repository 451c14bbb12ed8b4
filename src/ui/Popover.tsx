import { type CSSProperties, type ReactNode, useId, useRef, useState } from 'react';

interface PopoverProps {
  trigger: ReactNode;
  triggerClass: string;
  /** Names a trigger that shows only an icon, or that many others look like. */
  label?: string;
  /** A menu closes when one of its buttons is chosen. */
  isMenu?: boolean;
  /** Phrasing content only, since a popover can stand inside a sentence. It is rendered only while open. */
  children: ReactNode;
}

export function Popover({ trigger, triggerClass, label, isMenu, children }: PopoverProps): ReactNode {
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
        onBeforeToggle={({ newState }) =>
          newState === 'open' && button.current && setPlace(placeBeside(button.current))
        }
        onToggle={({ newState, currentTarget }) => {
          if (newState === 'open')
            currentTarget
              .querySelector<HTMLElement>(isMenu ? '[type=search]' : 'input')
              ?.focus({ preventScroll: true });
          else setPlace(undefined);
        }}
      >
        {place && children}
      </span>
    </>
  );
}

/** CSS anchor positioning would do this, but older browsers lack it, and its fallbacks can hang WebKit. */
function placeBeside(anchor: HTMLElement): CSSProperties {
  const { left, top, bottom } = anchor.getBoundingClientRect();
  const opensUp = top > innerHeight * 0.6;
  const across = { '--anchor-left': `${scrollX + left}px` };
  return { ...across, ...(opensUp ? { top: scrollY + top - 4, translate: '0 -100%' } : { top: scrollY + bottom + 4 }) };
}
