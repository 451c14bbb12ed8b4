import type { Answer } from '../observations.ts';
import type { Mapping } from './mapping.ts';
import type { Vocabulary } from './vocabulary.ts';

/** How some tables are to be read. */
export interface TableReading {
  mapping: Mapping;
  vocabulary: Vocabulary;
  onProgress?: (path: string, share: number) => void;
  /** Filled with the text of each run. Doubts are then passed over, since the run's key shows whether it was read right. */
  answers?: Map<string, Answer[]>;
}
