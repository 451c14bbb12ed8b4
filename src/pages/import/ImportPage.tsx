import { type ReactNode, useEffect, useState } from 'react';
import { Page } from '../../components/page/Page.tsx';
import { loadVocabulary } from '../../explorer/destinations.ts';
import type { InputFile } from '../../import/files/input-file.ts';
import { parseJson } from '../../import/files/json.ts';
import { InputError, quoted } from '../../import/input-error.ts';
import { MAPPING_FORMAT, readMappingFile } from '../../import/mapping-file.ts';
import { libraryReady, useLibrary } from '../../saved/library.ts';
import { useLoaded } from '../../ui/hooks.ts';
import { Callout } from '../../ui/surfaces.tsx';
import { Draft } from './Draft.tsx';
import { DropZone } from './DropZone.tsx';
import { FormatList, Formats } from './Formats.tsx';
import { Fault } from './Issues.tsx';
import { type Input, inputsOf, setPickedInputs, useDraft } from './picked-files.ts';
import { SavedImports } from './SavedImports.tsx';
import './import.css';

export function ImportPage(): ReactNode {
  const inputs = useDraft((draft) => draft.inputs);
  const hasMapping = useDraft(({ mapping }) => mapping.tables !== undefined);
  const [refusal, setRefusal] = useState<string>();
  const problem = useLibrary((library) => library.problem);
  useEffect(() => void libraryReady(), []);
  // The published names load while the user finds their files. A failure is told when those are read.
  useLoaded('vocabulary', loadVocabulary);

  async function add(picked: Promise<InputFile[]> | InputFile[]): Promise<void> {
    try {
      const files = await withoutMappings(await picked);
      const { inputs: all, faulty = [] } = useDraft.getState();
      const isCorrected = ({ name, files: own }: Input): boolean =>
        own.some(({ path }) => faulty.includes(path)) && files.some(({ folder, path }) => (folder ?? path) === name);
      const earlier = all.filter((input) => !isCorrected(input));
      useDraft.setState({ inputs: [...earlier, ...(await inputsOf(files, earlier))] });
      setRefusal(undefined);
    } catch (error) {
      setRefusal(error instanceof InputError ? error.message : 'The browser could not open those files.');
    }
  }

  const intake = (
    <div className="stack">
      <DropZone isCompact={inputs.length > 0} onAdd={add} />
      {inputs.map((input) => (
        <Namesakes key={input.name} {...{ input, inputs }} />
      ))}
      {hasMapping && inputs.length === 0 && <Callout>The mapping is ready. Now give the files that it is for.</Callout>}
      {refusal && <Fault text={refusal} />}
      {problem && <Fault text={problem} />}
    </div>
  );
  if (inputs.length > 0) return <Draft intake={intake} />;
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

const LARGEST_MAPPING = 1e6;

/** Applies any saved mapping among the files, and gives the rest. */
async function withoutMappings(picked: readonly InputFile[]): Promise<InputFile[]> {
  const rest = [];
  for (const file of picked) {
    const blob = !file.folder && /\.json$/i.test(file.path) ? await file.open() : undefined;
    const text = blob && blob.size < LARGEST_MAPPING ? await blob.text() : '';
    if (text.includes(`"${MAPPING_FORMAT}"`)) useDraft.setState(readMappingFile(parseJson(text, file.path), file.path));
    else rest.push(file);
  }
  return rest;
}

/** A second file of one name may be another rater's, or a correction. */
function Namesakes({ input, inputs }: { input: Input; inputs: readonly Input[] }): ReactNode {
  const earlier = inputs.find(({ name }) => name === input.namesake);
  if (!earlier) return null;
  const replace = (
    <button type="button" className="button" onClick={() => setPickedInputs(inputs.filter((one) => one !== earlier))}>
      Keep only the new one
    </button>
  );
  return <Callout action={replace}>You gave {quoted(earlier.name)} twice. Both are read.</Callout>;
}
