import { type ReactNode, useEffect, useState } from 'react';
import { Page } from '../../components/page/Page.tsx';
import { InputError } from '../../import/input-error.ts';
import { libraryReady, useLibrary } from '../../saved/library.ts';
import { Callout } from '../../ui/surfaces.tsx';
import { Draft } from './Draft.tsx';
import { DropZone } from './DropZone.tsx';
import { FormatList, Formats } from './Formats.tsx';
import { inputsOf, type PickedFile, setPickedInputs, usePickedInputs } from './picked-files.ts';
import { SavedImports } from './SavedImports.tsx';
import './import.css';

export function ImportPage(): ReactNode {
  const inputs = usePickedInputs();
  const [refusal, setRefusal] = useState<string>();
  const problem = useLibrary((library) => library.problem);
  useEffect(() => void libraryReady(), []);

  async function add(picked: Promise<PickedFile[]> | PickedFile[]): Promise<void> {
    try {
      const added = await inputsOf(await picked);
      // A file that is given again, once corrected, replaces itself.
      setPickedInputs([
        ...usePickedInputs.getState().filter(({ name }) => !added.some((one) => one.name === name)),
        ...added,
      ]);
      setRefusal(undefined);
    } catch (error) {
      setRefusal(error instanceof InputError ? error.message : 'The browser could not open those files.');
    }
  }

  const intake = (
    <div className="stack">
      <DropZone isCompact={inputs.length > 0} takenNames={inputs.map(({ name }) => name)} onAdd={add} />
      {[refusal, problem].map(
        (text) =>
          text && (
            <div key={text} role="alert" ref={text === refusal ? reveal : undefined}>
              <Callout isCaution>{text}</Callout>
            </div>
          ),
      )}
    </div>
  );
  if (inputs.length > 0) return <Draft inputs={inputs} onChange={setPickedInputs} intake={intake} />;
  return (
    <Page
      lead="See where your own results land"
      summary="Files are read in this browser and never uploaded. You see a preview first."
    >
      <div className="stack">
        {intake}
        <FormatList />
      </div>
      <SavedImports />
      <Formats />
    </Page>
  );
}

/** A drop lands anywhere on the page, which may be far from the message about it. */
function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}
