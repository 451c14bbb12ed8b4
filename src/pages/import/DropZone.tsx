import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { InputFile } from '../../import/files/input-file.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import { droppedFiles, pickedFile } from './picked-files.ts';

interface DropZoneProps {
  /** Beside files that are already being previewed. */
  isCompact: boolean;
  onAdd: (picked: Promise<InputFile[]> | InputFile[]) => void;
}

export function DropZone({ isCompact, onAdd }: DropZoneProps): ReactNode {
  const [cells, setCells] = useState<string>();

  function addCells(text: string): void {
    onAdd([{ path: 'Pasted cells', open: async () => new Blob([text]) }]);
    setCells(undefined);
  }
  const addPicked = (files: File[]): void => onAdd(files.map(pickedFile));
  const isDragging = useWindowIntake(onAdd, addCells);

  return (
    <div className={['drop-zone', isCompact && 'compact', isDragging && 'active'].filter(Boolean).join(' ')}>
      <p className="drop-lead">{isCompact ? 'Add more' : 'Drop result files or a folder here'}</p>
      <div className="cluster">
        <FileButton label="Result files" className={isCompact ? 'button' : 'button primary'} onPick={addPicked}>
          Choose files
        </FileButton>
        <FileButton label="Result folder" takes="folder" onPick={addPicked}>
          Choose a folder
        </FileButton>
        <button
          type="button"
          className="button"
          aria-expanded={cells !== undefined}
          onClick={() => setCells(cells === undefined ? '' : undefined)}
        >
          Paste cells
        </button>
      </div>
      {!isCompact && <p className="note">Spreadsheets, or the output of HELM, Inspect or lm-evaluation-harness.</p>}

      {cells !== undefined && (
        <div className="paste stack">
          <label className="field">
            <span>Cells from a spreadsheet or a web page, with their header row</span>
            <textarea
              rows={6}
              wrap="off"
              spellCheck={false}
              value={cells}
              onChange={(event) => setCells(event.target.value)}
            />
          </label>
          <div>
            <button type="button" className="button primary" disabled={!cells.trim()} onClick={() => addCells(cells)}>
              Preview these cells
            </button>
          </div>
        </div>
      )}
    </div>
  );
}

/** The whole window takes a drop or a paste: a file that just missed the zone would otherwise replace the page. */
function useWindowIntake(onAdd: DropZoneProps['onAdd'], onCells: (text: string) => void): boolean {
  const [isDragging, setDragging] = useState(false);

  const onDrag = useEffectEvent((event: DragEvent) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    setDragging(event.type === 'dragover');
    if (event.type === 'drop') onAdd(droppedFiles(event.dataTransfer));
  });
  const onPaste = useEffectEvent(({ target, clipboardData }: ClipboardEvent) => {
    if (!clipboardData || (target instanceof Element && target.matches('input, textarea'))) return;
    // A spreadsheet copies a picture of its cells along with their text.
    const text = clipboardData.getData('text/plain');
    if (text.trim().includes('\n') || (text.trim() && clipboardData.files.length === 0)) onCells(text);
    else onAdd([...clipboardData.files].map(pickedFile));
  });

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, onDrag, { signal });
    addEventListener('paste', onPaste, { signal });
    return () => controller.abort();
  }, []);
  return isDragging;
}
