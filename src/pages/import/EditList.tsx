import type { ReactNode } from 'react';

interface EditListProps {
  className: string;
  headings: string[];
  children: ReactNode;
}

/** Rows of what the file calls something, beside the controls that say what becomes of it. Each has its own label. */
export function EditList({ className, headings, children }: EditListProps): ReactNode {
  return (
    <ul className={`plain-list edit-list ${className}`}>
      <li className="edit-head" aria-hidden="true">
        {headings.map((heading) => (
          <span key={heading}>{heading}</span>
        ))}
      </li>
      {children}
    </ul>
  );
}
