import { type ReactNode, useState } from 'react';
import { Callout } from '../../ui/surfaces.tsx';
import { writeLink } from '../../view/link.ts';
import { useViewStore } from '../../view/store.ts';
import type { View } from '../../view/view.ts';

export interface Remedy {
  label: string;
  /** Where it leads, from the view as the link gave it. */
  view(asked: View): View;
}

export type Notice = string | { text: string; remedy?: Remedy };

/** What a link asked for that could not be done. */
export function Notices({ notices }: { notices: readonly Notice[] }): ReactNode {
  const asked = useViewStore(({ view }) => view);
  const remedies = new Map(notices.map((one) => (typeof one === 'string' ? [one, undefined] : [one.text, one.remedy])));
  const linkOf = (remedy: Remedy): string => writeLink(remedy.view(asked));
  const text = [...remedies.keys()].join();
  const [dismissed, setDismissed] = useState<string>();
  if (dismissed !== undefined && dismissed !== text) setDismissed(undefined);
  if (notices.length === 0 || dismissed === text) return null;
  return (
    <div role="alert" className="notices">
      <Callout
        isCaution
        action={
          <button type="button" className="text-button screen-only" onClick={() => setDismissed(text)}>
            Dismiss
          </button>
        }
      >
        {[...remedies].map(([notice, remedy]) => (
          <p key={notice}>
            {notice} {remedy && linkOf(remedy) !== writeLink(asked) && <a href={linkOf(remedy)}>{remedy.label}</a>}
          </p>
        ))}
      </Callout>
    </div>
  );
}
