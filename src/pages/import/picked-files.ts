import { create } from 'zustand';
import { getOrCompute } from '../../domain/collections.ts';
import type { Destination } from '../../import/combine/destination.ts';
import { type ColumnChoice, type Decisions, withChange } from '../../import/decisions.ts';
import { chooseFiles } from '../../import/files/choose.ts';
import type { BlobFile, InputFile } from '../../import/files/input-file.ts';
import type { Issue } from '../../import/issues.ts';
import { nameMaker } from '../../import/names.ts';

/** One thing that the user gave: a file, a folder or pasted cells. */
export interface Input {
  name: string;
  /** The earlier input that has the name which this one came with. */
  namesake?: string;
  files: BlobFile[];
  skipped: Issue[];
}

export function pickedFile(file: File): InputFile {
  const [folder] = file.webkitRelativePath ? file.webkitRelativePath.split('/') : [];
  return { path: file.webkitRelativePath || file.name, folder, open: async () => file };
}

/** Must be called during the event: a browser empties the transfer afterwards. */
export async function droppedFiles({ items }: DataTransfer): Promise<InputFile[]> {
  const lists = [...items].map((item) => {
    const entry = item.webkitGetAsEntry();
    if (entry?.isDirectory) return filesUnder(entry, entry.name);
    const file = item.getAsFile();
    return file ? [pickedFile(file)] : [];
  });
  return (await Promise.all(lists)).flat();
}

/** Raters and runs often leave files of one name, so a second is numbered, and never replaces the first. */
export async function inputsOf(picked: readonly InputFile[], earlier: readonly Input[]): Promise<Input[]> {
  const { chosen, skipped } = chooseFiles(picked);
  const unique = nameMaker(earlier.map(({ name }) => name));
  const inputs = new Map<unknown, Input>();
  for (const file of chosen) {
    const given = file.folder ?? file.path;
    const input = getOrCompute(inputs, file.folder ?? file, (): Input => {
      const name = unique(given);
      const namesake = earlier.find((one) => one.name === given)?.name;
      return { name, namesake, files: [], skipped: inputs.size === 0 ? skipped : [] };
    });
    const path = file.folder
      ? input.name + file.path.slice(given.length)
      : input.name.replace(/(\.\w+)( \(\d+\))$/, '$2$1');
    input.files.push({ path, folder: file.folder && input.name, blob: await file.open() });
  }
  return [...inputs.values()];
}

async function filesUnder(entry: FileSystemEntry, folder: string): Promise<InputFile[]> {
  if (!entry.isDirectory) {
    const open = (): Promise<File> =>
      new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [{ path: entry.fullPath.slice(1), folder, open }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const lists: InputFile[][] = [];
  // A folder is listed in batches, until an empty one.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return lists.flat();
    lists.push(...(await Promise.all(batch.map((inner) => filesUnder(inner, folder)))));
  }
}

/** Files on their way in, and what the user has said of them. */
export interface Draft extends Decisions {
  inputs: readonly Input[];
  /** The paths that could not be read. Such a file is replaced when it is given again. */
  faulty?: readonly string[];
  destination?: Destination;
  name?: string;
}

const EMPTY: Draft = { inputs: [], mapping: {}, choices: {} };

/** It outlasts a visit to another page, until it is imported or cancelled. */
export const useDraft = create<Draft>(() => EMPTY);

export function decide(change: Partial<Decisions>): void {
  useDraft.setState(({ mapping, choices }) => ({
    mapping: withChange(mapping, change.mapping),
    choices: withChange(choices, change.choices),
  }));
}

export function chooseForColumn(key: string, choice: ColumnChoice): void {
  decide({ choices: { columns: new Map([[key, choice]]) } });
}

export function setPickedInputs(inputs: readonly Input[]): void {
  useDraft.setState(inputs.length > 0 ? { ...useDraft.getState(), inputs } : EMPTY, true);
}

const imported = new Map<string, Draft>();

export function keepDraftOf(importId: string): void {
  imported.set(importId, useDraft.getState());
}

/** Opens an import's files again as they were mapped. Undefined once the tab that imported them has closed. */
export function reopenFiles(importId: string, name: string): (() => void) | undefined {
  const draft = imported.get(importId);
  return draft && (() => useDraft.setState({ ...draft, name }, true));
}
