/** Without this mark, Excel reads a CSV file in the computer's legacy encoding. */
const BYTE_ORDER_MARK = '\ufeff';

/** Some browsers only start to read the content after the click returns. */
const RELEASE_AFTER_MS = 60_000;

export function download(content: Blob, fileName: string): void {
  const { type } = content;
  const link = document.createElement('a');
  link.href = URL.createObjectURL(
    type.startsWith('text/csv') ? new Blob([BYTE_ORDER_MARK, content], { type }) : content,
  );
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), RELEASE_AFTER_MS);
}
