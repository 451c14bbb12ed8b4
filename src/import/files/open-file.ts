import { lazily } from '../../domain/collections.ts';
import { checkSize } from '../limits.ts';
import { parseJson } from './json.ts';
import type { LargeFile } from './large-file.ts';
import { decodeText } from './text.ts';

/** A file held whole. Its text and JSON are decoded once, when first asked for. */
export interface OpenFile {
  path: string;
  bytes: Uint8Array;
  text(): string;
  /** Undefined for a file that is not meant as JSON. */
  json(): unknown;
}

export async function openFile(file: LargeFile): Promise<OpenFile> {
  const { path, size } = file;
  checkSize(path, size);
  const bytes = await file.bytes(0, size);
  const text = lazily(() => decodeText(bytes, path));
  const isJson = (): boolean => /^\s*(\{|\[\s*[[{\]])/.test(text()) || (/\.json$/i.test(path) && text().trim() !== '');
  return { path, bytes, text, json: lazily(() => (isJson() ? parseJson(text(), path) : undefined)) };
}
