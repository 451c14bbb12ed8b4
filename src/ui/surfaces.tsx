import { type ReactNode, useState } from 'react';
import { Icon } from './Icon.tsx';

interface CalloutProps {
  isCaution?: boolean;
  action?: ReactNode;
  children: ReactNode;
}

export function Callout({ isCaution, action, children }: CalloutProps): ReactNode {
  return (
    <div className={isCaution ? 'callout caution' : 'callout'}>
      {isCaution && <Icon name="warning" />}
      <div className="stack">{children}</div>
      {action}
    </div>
  );
}

interface DisclosureProps {
  summary: ReactNode;
  className?: string;
  isOpenAtFirst?: boolean;
  children: ReactNode;
}

/** A `details` whose content costs nothing until it is opened. */
export function Disclosure({
  summary,
  className = 'disclosure',
  isOpenAtFirst = false,
  children,
}: DisclosureProps): ReactNode {
  const [isOpen, setOpen] = useState(isOpenAtFirst);
  return (
    <details className={className} open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && <div className="stack">{children}</div>}
    </details>
  );
}

/** Labels and values. A fact without a value is left out. */
export function FactList({ facts }: { facts: readonly { label: string; value: ReactNode }[] }): ReactNode {
  return (
    <dl className="facts">
      {facts
        .filter(({ value }) => value)
        .map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}
