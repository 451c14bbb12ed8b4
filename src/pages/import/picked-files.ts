import { create } from 'zustand';
import { chooseFiles, type Offered } from '../../import/files/choose.ts';
import { nameMaker } from '../../import/names.ts';
import type { Skipped } from '../../import/observations.ts';
import type { BlobFile } from '../../import/read/background.ts';

export interface PickedFile extends Offered {
  open(): Promise<Blob>;
}

/** One thing that the user gave: a file, a folder or pasted cells. */
export interface Input {
  name: string;
  files: BlobFile[];
  skipped: Skipped[];
}

export function pickedFile(file: File): PickedFile {
  const [folder] = file.webkitRelativePath ? file.webkitRelativePath.split('/') : [];
  return { path: file.webkitRelativePath || file.name, folder, open: async () => file };
}

/** Must be called during the event: a browser empties the transfer afterwards. */
export async function droppedFiles({ items }: DataTransfer): Promise<PickedFile[]> {
  const lists = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return filesUnder(entry, entry.name);
    const file = item.getAsFile();
    return file ? [pickedFile(file)] : [];
  });
  return (await Promise.all(lists)).flat();
}

export async function inputsOf(picked: readonly PickedFile[]): Promise<Input[]> {
  const { chosen, skipped } = chooseFiles(picked);
  const inputs = new Map<string, Input>();
  const paths = nameMaker([]);
  for (const { open, folder, path: written } of chosen) {
    // Runs of different models often leave files of the same name.
    const path = paths(written);
    const name = folder ?? path;
    const input = inputs.get(name) ?? { name, files: [], skipped: inputs.size === 0 ? skipped : [] };
    inputs.set(name, input);
    input.files.push({ path, folder, blob: await open() });
  }
  return [...inputs.values()];
}

async function filesUnder(entry: FileSystemEntry, folder: string): Promise<PickedFile[]> {
  if (!entry.isDirectory) {
    const open = (): Promise<File> =>
      new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), folder, open }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const lists: PickedFile[][] = [];
  // A folder is listed in batches, until an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return lists.flat();
    lists.push(...(await Promise.all(batch.map((inner) => filesUnder(inner, folder)))));
  }
}

/** The files being previewed. They outlast a visit to another page, until they are imported or cancelled. */
export const usePickedInputs = create<readonly Input[]>(() => []);

export function setPickedInputs(inputs: readonly Input[]): void {
  usePickedInputs.setState(inputs, true);
}
