export interface Offered {
  /** With forward slashes. Inside a folder it starts with the folder's name. */
  path: string;
  /** The folder that the user gave, if this file came inside one. */
  folder?: string;
}

export interface InputFile extends Offered {
  open(): Promise<Blob>;
}

/** Unlike an `InputFile`, it can be sent to a worker. */
export interface BlobFile extends Offered {
  blob: Blob;
}

export function inputFiles(files: readonly BlobFile[]): InputFile[] {
  return files.map(({ blob, ...file }) => ({ ...file, open: async () => blob }));
}
