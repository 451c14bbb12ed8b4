import { type ReactNode, useEffect, useState } from 'react';
import { type HeldFiles, heldFiles, holdFiles } from '../../answers/held-files.ts';
import { shortName } from '../../domain/release/release.ts';
import { loadVocabulary } from '../../explorer/destinations.ts';
import { InputError } from '../../import/input-error.ts';
import type { Answer } from '../../import/observations.ts';
import { rememberedTables } from '../../saved/remembered-mappings.ts';
import { listed } from '../../text/format.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { Callout } from '../../ui/surfaces.tsx';
import type { Side } from './item-rows.ts';

/** In the order of the sides, and of each side's cases. */
export type Found = readonly (readonly Answer[] | undefined)[];

const PRIVACY = 'It is read in this tab alone, and forgotten when you close this.';

/** Reads the text on request: from the files that were just imported, or from the same files given again. */
export function TextSource(props: {
  sides: readonly Side[];
  found: Found;
  onFound: (found: Found) => void;
}): ReactNode {
  const { sides, found, onFound } = props;
  const [reading, setReading] = useState<AbortController>();
  const [path, setPath] = useState('your files');
  const [outcome, setOutcome] = useState<{ fault?: string }>();
  useEffect(() => () => reading?.abort(), [reading]);

  async function read(picked?: readonly File[]): Promise<void> {
    const controller = new AbortController();
    setReading(controller);
    const [texts, given] = [[...found], picked && heldFilesOf(picked)];
    const report = (path: string): void => {
      controller.signal.throwIfAborted();
      setPath(path.replace(/^.*\//, ''));
    };
    let fault: string | undefined;
    try {
      const { findAnswers } = await import('../../answers/find.ts');
      for (const [at, { itemScores }] of sides.entries()) {
        if (texts[at] || !itemScores.run) continue;
        texts[at] = await findAnswers(itemScores.run, given ? [given] : heldFiles(), await loadVocabulary(), report);
        if (texts[at] && given && heldFiles()[0] !== given) holdFiles(given);
      }
    } catch (error) {
      fault = error instanceof InputError ? error.message : 'The files could not be read. Reload, and try again.';
    }
    if (controller.signal.aborted) return;
    onFound(texts);
    setOutcome({ fault });
    setReading(undefined);
  }

  const missing = sides.filter(({ itemScores }, at) => itemScores.run && !found[at]);
  const hasText = found.some((answers) => answers?.some((one) => one.prompt || one.answer || one.reasons));
  const button = (label: string, className: string, onClick: () => void): ReactNode => (
    <button type="button" {...{ className, onClick }}>
      {label}
    </button>
  );

  function prompt(): [message: string, actions: ReactNode] {
    if (reading) return [`Reading ${path}…`, button('Cancel', 'button', () => setReading(undefined))];
    if (!outcome && heldFiles().length > 0)
      return [`The text may be a patient’s. ${PRIVACY}`, button('Show the text', 'button primary', () => read())];
    const names = listed(missing.map(({ model }) => shortName(model)));
    return [
      outcome
        ? (outcome.fault ?? `The answers of ${names} are not in those files. Give the files or the folder of that run.`)
        : `The text is never stored. To see it, give the files that you imported. ${PRIVACY}`,
      <>
        <FileButton label="Files of answers" onPick={read}>
          Choose files
        </FileButton>
        <FileButton label="Folder of answers" takes="folder" onPick={read}>
          Choose a folder
        </FileButton>
      </>,
    ];
  }
  const [message, actions] = prompt();
  return (
    <div role="status">
      {missing.length === 0 ? (
        <p className="note">
          {hasText
            ? 'The text is forgotten when you close this.'
            : 'These results have scores only, with no prompts or answers.'}
        </p>
      ) : (
        <Callout isCaution={outcome && !reading} action={<div className="cluster tight">{actions}</div>}>
          <p>{message}</p>
        </Callout>
      )}
    </div>
  );
}

function heldFilesOf(picked: readonly File[]): HeldFiles {
  const files = picked.map((blob) => {
    const path = blob.webkitRelativePath;
    return { blob, path: path || blob.name, folder: path.split('/')[0] || undefined };
  });
  return { files, mapping: { tables: rememberedTables() } };
}
