import type { ReactNode } from 'react';
import { usePainted } from '../ui/after-paint.ts';
import { ExplorerContext, useExplorer } from './explorer.ts';

/** Shows its content one frame behind the view, so that a chart never delays a table. */
export function AfterPaint({ children }: { children: ReactNode }): ReactNode {
  const painted = usePainted(useExplorer());
  return painted && <ExplorerContext value={painted}>{children}</ExplorerContext>;
}
