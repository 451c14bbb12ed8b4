import type { ReactNode } from 'react';
import { heldFiles } from '../../answers/held-files.ts';
import { shortName } from '../../domain/release/release.ts';
import { listed } from '../../text/format.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { Callout } from '../../ui/surfaces.tsx';
import type { Side } from './item-rows.ts';
import type { AnswerReader } from './use-answers.ts';

const PRIVACY = 'It is read in this tab alone, and forgotten when you close this.';

/** Where the text comes from: the files that were just imported, or the same files given again. */
export function TextSource({ sides, text }: { sides: readonly Side[]; text: AnswerReader }): ReactNode {
  const { found, step, path, fault, read, cancel } = text;
  if (sides.every(({ itemScores }) => !itemScores.run))
    return <p className="note">These results hold scores alone, with no prompts or answers.</p>;

  const missing = sides.filter(({ itemScores }, at) => itemScores.run && !found[at]);
  const hasText = found.some((answers) => answers?.some((one) => one.prompt || one.answer || one.reasons));

  const button = (label: string, onClick: () => void, isPrimary = false): ReactNode => (
    <button type="button" className={isPrimary ? 'button primary' : 'button'} onClick={onClick}>
      {label}
    </button>
  );

  function prompt(): [string, ReactNode] {
    if (step === 'reading') return [`Reading ${path?.split('/').at(-1) ?? 'your files'}…`, button('Cancel', cancel)];
    if (step === 'idle' && heldFiles().length > 0)
      return [`The text may be a patient’s. ${PRIVACY}`, button('Show the text', () => read(), true)];
    const names = listed(missing.map(({ model }) => shortName(model)));
    return [
      step === 'idle'
        ? `The text is never stored. To see it, give the files that you imported. ${PRIVACY}`
        : (fault ?? `The answers of ${names} are not in those files. Give the files or the folder of that run.`),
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
    <div className="answers-source" role="status">
      {missing.length === 0 ? (
        <p className="note">
          {hasText
            ? 'The text is forgotten when you close this.'
            : 'The files hold no prompts or answers for these items.'}
        </p>
      ) : (
        <Callout isCaution={step === 'read'} action={<div className="cluster">{actions}</div>}>
          <p>{message}</p>
        </Callout>
      )}
    </div>
  );
}
