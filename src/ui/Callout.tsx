import type { ReactNode } from 'react';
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
