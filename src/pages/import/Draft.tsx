import { type ReactNode, useEffect, useRef, useState } from 'react';
import { Page, Section } from '../../components/page/Page.tsx';
import type { ReadChoices } from '../../import/observations.ts';
import type { FileContents } from '../../import/read.ts';
import { counted } from '../../text/format.ts';
import { Callout } from '../../ui/surfaces.tsx';
import { InputList } from './InputList.tsx';
import { type Decisions, Preview } from './Preview.tsx';
import type { Input } from './picked-files.ts';
import { FileQuestions } from './Questions.tsx';
import { Reopened } from './Reopened.tsx';
import { useReading } from './use-reading.ts';

interface DraftProps {
  inputs: readonly Input[];
  onChange: (inputs: readonly Input[]) => void;
  /** The way to add more files. */
  intake: ReactNode;
}

/** Files on their way in. Nothing is stored until the user says so. */
export function Draft({ inputs, onChange, intake }: DraftProps): ReactNode {
  const [decisions, setDecisions] = useState<Decisions>({ choices: {} });
  const { reading, progress, failure, releases } = useReading(inputs, decisions.margin);
  const frame = useRef<HTMLDivElement>(null);
  const isReading = !reading && !failure;
  // Each step replaces the control that led to it, so focus moves to the top of the new one.
  useEffect(() => {
    if (!isReading) scrollTo(0, 0);
    frame.current?.focus({ preventScroll: true });
  }, [isReading]);

  const answer = (path: string, choices: ReadChoices): void =>
    onChange(
      inputs.map((input) => ({
        ...input,
        files: input.files.map((file) =>
          file.path === path ? { ...file, choices: { ...file.choices, ...choices } } : file,
        ),
      })),
    );
  const cancel = (
    <button type="button" className="button" onClick={() => onChange([])}>
      Cancel
    </button>
  );
  const files = (
    <Section title="Files">
      <InputList
        inputs={inputs}
        reading={reading}
        onAnswer={answer}
        onRemove={(input) => onChange(inputs.filter((other) => other !== input))}
      />
      {intake}
    </Section>
  );

  function step(): ReactNode {
    if (isReading) {
      return (
        <Page
          lead="Reading your files…"
          summary={progress && `${progress.path} (${progress.done + 1} of ${progress.total})`}
        >
          <div className="cluster">
            <progress
              aria-label="Files read"
              max={progress?.total}
              value={(progress && progress.done + (progress.share ?? 0)) || undefined}
            />
            {cancel}
          </div>
        </Page>
      );
    }
    if (!reading || reading.faults.length + reading.questions.length > 0) {
      return (
        <Page lead={obstacleLead(reading)} summary="Nothing has been imported.">
          <div className="stack">
            {(reading?.faults.map(({ text }) => text) ?? [failure]).map((text) => (
              <div key={text} role="alert">
                <Callout isCaution>{text}</Callout>
              </div>
            ))}
            <FileQuestions questions={reading?.questions ?? []} onAnswer={answer} />
            <div>{cancel}</div>
          </div>
          {files}
        </Page>
      );
    }
    if (reading.tables.length === 0 && reading.saved.length + reading.fetched.length > 0)
      return <Reopened reading={reading} cancel={cancel} files={files} />;
    return <Preview {...{ reading, releases, decisions, cancel, files }} inputs={inputs} onDecide={setDecisions} />;
  }

  return (
    <div ref={frame} tabIndex={-1} className="import-draft">
      {step()}
    </div>
  );
}

function obstacleLead(reading: FileContents | undefined): string {
  if (!reading) return 'The files could not be read';
  const { faults, questions } = reading;
  return faults.length > 0
    ? `${counted(faults.length, 'file')} could not be read`
    : `${counted(questions.length, 'question')} to answer first`;
}
