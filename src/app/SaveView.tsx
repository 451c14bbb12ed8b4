import type { ReactNode } from 'react';
import { useExplorer } from '../components/context/explorer.tsx';
import { useSaved } from '../components/context/saved.ts';
import { downloadView, resultsOfView } from '../components/context/saved-download.ts';
import { savedIdsIn } from '../explorer/saved-view.ts';
import { publishedNames } from '../saved/published-names.ts';
import { Failure } from '../ui/Boundary.tsx';
import { useLoaded } from '../ui/hooks.ts';
import { Icon } from '../ui/Icon.tsx';
import { Popover } from '../ui/Popover.tsx';
import type { View } from '../view/view.ts';

/** Offered only where a link alone would not show a colleague this view. */
export function SaveView(): ReactNode {
  const { view } = useExplorer();
  const ids = savedIdsIn(view);
  const needed = useSaved().filter(({ id }) => ids.includes(id));
  if (needed.length < ids.length || needed.every(({ builtIn }) => builtIn)) return null;
  return (
    <Popover
      triggerClass="button"
      trigger={
        <>
          <Icon name="download" /> Save view
        </>
      }
    >
      <Contents view={view} />
    </Popover>
  );
}

function Contents({ view }: { view: View }): ReactNode {
  const { result: results, failure } = useLoaded(view, () => resultsOfView(view));
  if (!results) return failure && <Failure what="your results" error={failure.error} />;
  return (
    <>
      <span>
        A link never carries your results. This file holds the view, all of your scores and the names below. Check that
        none of them is a patient’s.
      </span>
      {/* biome-ignore lint/a11y: a popover holds phrasing content only, and what scrolls must take focus */}
      <span className="searchable-list stack tight ruled" role="region" aria-label="Names in the file" tabIndex={0}>
        {publishedNames(results).map(({ kind, names }) => (
          <span key={kind}>
            <strong>{kind}</strong>
            <br />
            {names.join(' · ')}
          </span>
        ))}
      </span>
      <span className="note">
        It holds no prompts or answers, and no ids of cases, patients or raters. Your colleague opens it under Your
        results.
      </span>
      <button type="button" className="button primary" onClick={() => downloadView(view, results)}>
        Download the file
      </button>
    </>
  );
}
