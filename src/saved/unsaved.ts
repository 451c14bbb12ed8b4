import type { Saved } from './saved-file.ts';

const REASONS = {
  blocked: 'This browser does not let the page store results.',
  full: 'This browser’s storage is full, so the new results are not stored.',
  newer: 'A later version of MedHELM Explorer has stored these results, so your changes are not stored.',
  slow: 'This browser’s storage is slow, and has not yet taken the new results.',
};
export type Reason = keyof typeof REASONS;

/** Results that storage has not taken, by id. They last as long as this tab. */
export const unsaved = new Map<string, { saved: Saved; reason: Reason; isCopied?: boolean }>();

export function holdInTab(saved: Saved, reason: Reason): void {
  unsaved.set(saved.id, { saved, reason });
  addEventListener('beforeunload', warnOfLoss);
}

/** Results that are in a file are no longer lost with the tab. */
export function markCopied(id: string): void {
  const entry = unsaved.get(id);
  if (entry) entry.isCopied = true;
}

/** What to tell the user if any of these results would be lost with the tab. */
export function storageWarning(ids: readonly string[]): string | undefined {
  const reason = ids.map((id) => unsaved.get(id)?.reason).find(Boolean);
  return reason && warningFor(reason);
}

export function warningFor(reason: Reason): string {
  return `${REASONS[reason]} They last until this tab closes or reloads, so save them to a file to keep them.`;
}

/** The browser then asks before any reload or close, ours included. */
function warnOfLoss(event: BeforeUnloadEvent): void {
  if ([...unsaved.values()].some(({ isCopied }) => !isCopied)) event.preventDefault();
}
