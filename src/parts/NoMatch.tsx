import type { ReactNode } from 'react';
import { Callout } from '../ui/Callout.tsx';
import { useExplorer, useUpdate } from './explorer.ts';

/** Stands in for the results of a search that found none. */
export function NoMatch({ noun }: { noun: string }): ReactNode {
  const { search } = useExplorer().view;
  const update = useUpdate();
  return (
    <div role="status">
      <Callout
        action={
          <button type="button" className="text-button" onClick={() => update({ search: '' })}>
            Clear the search
          </button>
        }
      >
        No {noun} matches “{search}”.
      </Callout>
    </div>
  );
}
