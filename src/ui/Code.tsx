import { type ReactNode, useRef, useState } from 'react';
import './styles/code.css';

/** A command or a file, to be copied. */
export function Code({ label, text, isTitled }: { label: string; text: string; isTitled?: boolean }): ReactNode {
  const code = useRef<HTMLPreElement>(null);
  const [copied, setCopied] = useState<string>();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setCopied(text);
    } catch {
      // An intranet served over plain http has no clipboard API.
      if (code.current) getSelection()?.selectAllChildren(code.current);
    }
  }
  return (
    <figure className="code-block" aria-label={label}>
      {isTitled && <figcaption>{label}</figcaption>}
      <pre ref={code}>
        {text.split(/(?<=\n)/).map((line, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: lines repeat, and have no state.
          <span key={at}>{line}</span>
        ))}
      </pre>
      <button type="button" className="button quiet screen-only" onClick={copy}>
        <span aria-live="polite">{copied === text ? 'Copied' : 'Copy'}</span>
        <span className="visually-hidden"> {label}</span>
      </button>
    </figure>
  );
}
