import type { ReactNode } from 'react';
import { FileButton } from '../../ui/FileButton.tsx';
import { takeFiles } from './intake.ts';
import { useSession } from './session.ts';

export function FileDrop({ label, children }: { label: string; children: ReactNode }): ReactNode {
  const isReading = useSession((state) => state.isReading);
  return (
    <div className="pilot-drop panel cluster">
      <FileButton label={label} onPick={takeFiles}>
        Choose files
      </FileButton>
      <p role="status">{isReading ? 'Reading…' : children}</p>
    </div>
  );
}

/** Takes a drop anywhere in the window, since one that missed would replace the page. Returns how to stop. */
export function acceptDrops(): () => void {
  function onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') void takeFiles([...event.dataTransfer.files]);
  }
  const controller = new AbortController();
  for (const type of ['dragover', 'drop'] as const) addEventListener(type, onDrag, { signal: controller.signal });
  return () => controller.abort();
}
