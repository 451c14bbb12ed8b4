import { type ReactNode, useEffect, useRef } from 'react';
import { create } from 'zustand';
import { Callout } from '../../ui/surfaces.tsx';
import { takeFiles } from './intake.ts';

const useIntake = create(() => ({ faults: [] as string[], isReading: false }));

async function take(files: FileList | null): Promise<void> {
  useIntake.setState({ faults: [], isReading: true });
  useIntake.setState({ faults: await takeFiles([...(files ?? [])]), isReading: false });
}

interface FileButtonProps {
  /** Names the files. */
  label: string;
  className: string;
  children: string;
}

export function FileButton({ label, className, children }: FileButtonProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" className={className} onClick={() => picker.current?.click()}>
        {children}
      </button>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        aria-label={label}
        onChange={({ target }) => {
          void take(target.files);
          // Otherwise the same file, once corrected, would not count as a change.
          target.value = '';
        }}
      />
    </>
  );
}

export function FileDrop({ label, children }: { label: string; children: ReactNode }): ReactNode {
  const isReading = useIntake((state) => state.isReading);
  return (
    <div className="pilot-drop cluster">
      <FileButton label={label} className="button">
        Choose files
      </FileButton>
      <p role="status">{isReading ? 'Reading…' : children}</p>
    </div>
  );
}

/** Takes a drop anywhere in the window, since one that missed would replace the page, and says what it refused. */
export function Refusals(): ReactNode {
  const faults = useIntake((state) => state.faults);
  useEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      if (event.type === 'drop') void take(event.dataTransfer.files);
    }
    const controller = new AbortController();
    for (const type of ['dragover', 'drop'] as const) addEventListener(type, onDrag, { signal: controller.signal });
    return () => controller.abort();
  }, []);
  const dismiss = (
    <button type="button" className="button quiet" onClick={() => useIntake.setState({ faults: [] })}>
      Dismiss
    </button>
  );
  if (faults.length === 0) return null;
  return (
    <div role="alert" className="pilot-refusals">
      <Callout isCaution action={dismiss}>
        {[...new Set(faults)].map((fault) => (
          <p key={fault}>{fault}</p>
        ))}
      </Callout>
    </div>
  );
}
