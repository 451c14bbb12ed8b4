import { type ReactNode, useEffect } from 'react';
import { create } from 'zustand';
import { FileButton } from '../../ui/FileButton.tsx';
import { Callout } from '../../ui/surfaces.tsx';
import { takeFiles } from './intake.ts';

const useIntake = create(() => ({ faults: [] as string[], isReading: false }));

export async function take(files: Iterable<File>): Promise<void> {
  useIntake.setState({ faults: [], isReading: true });
  useIntake.setState({ faults: await takeFiles([...files]), isReading: false });
}

export function FileDrop({ label, children }: { label: string; children: ReactNode }): ReactNode {
  const isReading = useIntake((state) => state.isReading);
  return (
    <div className="pilot-drop cluster">
      <FileButton label={label} onPick={take}>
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
