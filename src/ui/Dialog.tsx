import { type ReactNode, useId, useLayoutEffect, useRef } from 'react';
import { Icon } from './Icon.tsx';

interface DialogProps {
  title: ReactNode;
  /** Shown on the close button, in place of a cross. */
  closeLabel?: string;
  isNarrow?: boolean;
  /** A new key means new content, which is read from its top. */
  contentKey?: string;
  onClose: () => void;
  children: ReactNode;
}

/** A modal sheet, open for as long as it is rendered. */
export function Dialog({ title, closeLabel, isNarrow, contentKey, onClose, children }: DialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  // A layout effect closes it while it is still in the document, which is what returns the focus.
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);

  useLayoutEffect(() => {
    if (contentKey === undefined) return;
    dialog.current?.scrollTo(0, 0);
    dialog.current?.querySelector('button')?.focus();
  }, [contentKey]);

  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop, and Escape does the same
    <dialog
      ref={dialog}
      className={isNarrow ? 'dialog narrow' : 'dialog'}
      aria-labelledby={titleId}
      onClose={(event) => event.currentTarget.open || onClose()}
      onClick={(event) => event.target === event.currentTarget && onClose()}
    >
      <div className="dialog-head cluster">
        <h2 id={titleId}>{title}</h2>
        <button type="button" className={closeLabel ? 'button primary' : 'button'} onClick={onClose}>
          {closeLabel ?? (
            <>
              <Icon name="close" /> Close
            </>
          )}
        </button>
      </div>
      <div className="dialog-body stack">{children}</div>
    </dialog>
  );
}
