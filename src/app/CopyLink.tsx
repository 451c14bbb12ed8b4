import { type ReactNode, useEffect, useState } from 'react';
import { useExplorer } from '../components/context/explorer.tsx';
import { Icon } from '../ui/Icon.tsx';
import { writeLink } from '../view/link.ts';
import { absoluteLink } from '../view/store.ts';

const CONFIRM_MS = 3000;

export function CopyLink(): ReactNode {
  const { view } = useExplorer();
  const link = writeLink(view);
  const [attempt, setAttempt] = useState<{ link: string; isCopied: boolean }>();
  const isCopied = attempt?.link === link ? attempt.isCopied : undefined;

  useEffect(() => {
    if (!attempt?.isCopied) return;
    const timer = setTimeout(() => setAttempt(undefined), CONFIRM_MS);
    return () => clearTimeout(timer);
  }, [attempt]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(absoluteLink(view));
      setAttempt({ link, isCopied: true });
    } catch {
      // An intranet served over plain http has no clipboard API.
      setAttempt({ link, isCopied: false });
    }
  }

  return (
    <>
      <button type="button" className="button copy-link" onClick={copy}>
        <Icon name={isCopied ? 'check' : 'link'} />{' '}
        <span aria-live="polite">{isCopied ? 'Link copied' : 'Copy link'}</span>
      </button>
      {isCopied === false && (
        <label className="field">
          <span>Copy it from here</span>
          <input type="text" readOnly value={absoluteLink(view)} ref={selectAll} />
        </label>
      )}
    </>
  );
}

function selectAll(input: HTMLInputElement | null): void {
  input?.focus();
  input?.select();
}
