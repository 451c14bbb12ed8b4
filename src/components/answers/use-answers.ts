import { useEffect, useRef, useState } from 'react';
import { heldFiles, holdFiles } from '../../answers/held-files.ts';
import { loadVocabulary } from '../../explorer/destinations.ts';
import { InputError } from '../../import/input-error.ts';
import type { Answer } from '../../import/observations.ts';
import { rememberedTables } from '../../saved/remembered-mappings.ts';

export interface AnswerText {
  /** In the order of the runs, and of each run's items. */
  found: (readonly Answer[] | undefined)[];
  step: 'idle' | 'reading' | 'read';
  /** The file that is being read. */
  path?: string;
  fault?: string;
}

export interface AnswerReader extends AnswerText {
  read(picked?: readonly File[]): void;
  cancel(): void;
}

/** The text of some runs, read only on request and forgotten with the component. */
export function useAnswers(runs: readonly (string | undefined)[]): AnswerReader {
  const [text, setText] = useState<AnswerText>({ found: [], step: 'idle' });
  const reading = useRef<AbortController>(undefined);
  useEffect(() => () => reading.current?.abort(), []);

  async function read(picked: readonly File[] = []): Promise<void> {
    const files = picked.map((blob) => {
      const path = blob.webkitRelativePath || blob.name;
      return { blob, path, folder: blob.webkitRelativePath ? path.split('/')[0] : undefined };
    });
    const given = { files, mapping: { tables: rememberedTables() } };
    reading.current?.abort();
    reading.current = new AbortController();
    const { signal } = reading.current;
    const found = [...text.found];
    const report = (path?: string): void => {
      signal.throwIfAborted();
      setText((last) => (last.step === 'reading' && last.path === path ? last : { ...last, step: 'reading', path }));
    };
    let fault: string | undefined;
    try {
      report();
      const { findAnswers } = await import('../../answers/find.ts');
      for (const [at, run] of runs.entries()) {
        if (found[at] || !run) continue;
        found[at] = await findAnswers(run, picked.length > 0 ? [given] : heldFiles(), await loadVocabulary(), report);
        if (found[at] && picked.length > 0 && heldFiles()[0] !== given) holdFiles(given);
      }
    } catch (error) {
      fault = error instanceof InputError ? error.message : 'The files could not be read. Reload, and try again.';
    }
    if (!signal.aborted) setText({ found, step: 'read', fault });
  }

  return {
    ...text,
    read: (picked) => void read(picked),
    cancel() {
      reading.current?.abort();
      setText(({ found }) => ({ found, step: 'idle' }));
    },
  };
}
