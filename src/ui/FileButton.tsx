import { type ReactNode, useRef } from 'react';

interface FileButtonProps {
  /** Names the files. */
  label: string;
  takes?: 'file' | 'files' | 'folder';
  accept?: string;
  className?: string;
  onPick: (files: File[]) => void;
  children: ReactNode;
}

/** A button that opens the system's file chooser. */
export function FileButton(props: FileButtonProps): ReactNode {
  const { label, takes = 'files', accept, className = 'button', onPick, children } = props;
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" className={className} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        aria-label={label}
        accept={accept}
        multiple={takes === 'files'}
        {...(takes === 'folder' && { webkitdirectory: '' })}
        onChange={({ target }) => {
          if (target.files?.length) onPick([...target.files]);
          // Otherwise the same file, once corrected, would not count as a change.
          target.value = '';
        }}
      />
    </>
  );
}
