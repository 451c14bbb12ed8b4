import { create } from 'zustand';

/** The model being pointed at, which links a table to its charts. Passing, so not part of the view. */
export const useHighlight = create<string | undefined>(() => undefined);

export function highlight(modelId: string | undefined): void {
  useHighlight.setState(modelId, true);
}
