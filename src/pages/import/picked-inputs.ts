import { create } from 'zustand';
import type { Input } from './picked-files.ts';

/** The files being previewed. They outlast a visit to another page, until they are imported or cancelled. */
export const usePickedInputs = create<readonly Input[]>(() => []);

export function setPickedInputs(inputs: readonly Input[]): void {
  usePickedInputs.setState(inputs, true);
}
