import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { Page, Section } from '../../components/page/Page.tsx';
import { forget, rememberedTables } from '../../saved/remembered-mappings.ts';
import { InputList } from './InputList.tsx';
import { Fault } from './Issues.tsx';
import { Preview } from './Preview.tsx';
import { setPickedInputs, useDraft } from './picked-files.ts';
import { Reopened } from './Reopened.tsx';
import { useReading } from './use-reading.ts';

/** Files on their way in. Nothing is stored until the user says so. `intake` is the way to add more. */
export function Draft({ intake }: { intake: ReactNode }): ReactNode {
  const { inputs, mapping: own } = useDraft();
  const [remembered, setRemembered] = useState(rememberedTables);
  const mapping = useMemo(() => ({ ...own, tables: [...remembered, ...(own.tables ?? [])] }), [own, remembered]);
  const { contents, isCurrent = false, progress, failure } = useReading(inputs, mapping);
  const frame = useRef<HTMLDivElement>(null);
  const isReading = !contents && !failure;
  // Each step replaces the control that led to it, so focus moves to the top of the new one.
  useEffect(() => {
    if (!isReading) scrollTo(0, 0);
    frame.current?.focus({ preventScroll: true });
  }, [isReading]);

  useEffect(() => useDraft.setState({ faulty: contents?.faults.flatMap(({ source }) => source ?? []) }), [contents]);

  const cancel = (
    <button type="button" className="button" onClick={() => setPickedInputs([])}>
      Cancel
    </button>
  );
  const files = (
    <Section title="Files">
      <InputList contents={contents} />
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
    if (!contents) {
      return (
        <Page lead="The files could not be read" summary="Nothing has been imported.">
          <Fault text={failure ?? ''} />
          <div>{cancel}</div>
          {files}
        </Page>
      );
    }
    const { tables, previews, faults, saved, fetched } = contents;
    if (tables.length + previews.length + faults.length === 0 && saved.length + fetched.length > 0)
      return <Reopened reading={contents} cancel={cancel} files={files} />;
    const isRemembered = previews.some(({ signature }) => remembered.some((one) => one.signature === signature));
    function onForget(): void {
      forget(previews);
      setRemembered(rememberedTables());
    }
    return (
      <Preview
        {...{ contents, mapping, cancel, files }}
        isRead={isCurrent}
        onForget={isRemembered ? onForget : undefined}
      />
    );
  }

  return (
    <div ref={frame} tabIndex={-1} className="import-draft">
      {step()}
    </div>
  );
}
