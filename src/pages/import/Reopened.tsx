import { type ReactNode, useState } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import { useSaved } from '../../components/context/saved.ts';
import { Page } from '../../components/page/Page.tsx';
import { quoted } from '../../import/input-error.ts';
import type { Saved, SavedFile } from '../../saved/saved-file.ts';
import { summaryOf } from '../../saved/summary.ts';
import { listed } from '../../text/format.ts';
import { afterImport } from '../../view/view.ts';
import { outlineOf } from './SavedImports.tsx';
import { keepFiles, showArrivals } from './saved/keep.ts';

interface ReopenedProps {
  /** Holds at least one saved import or fetched release. */
  reading: SavedFile;
  cancel: ReactNode;
  files: ReactNode;
}

/** The preview of files that this program wrote, which have nothing left to settle. */
export function Reopened({ reading, cancel, files }: ReopenedProps): ReactNode {
  const entries = useSaved();
  const { view } = useExplorer();
  const [isSaving, setSaving] = useState(false);
  const arriving = [...reading.saved, ...reading.fetched] as unknown as [Saved, ...Saved[]];
  const summaries = arriving.map(summaryOf);
  const names = listed(summaries.map(({ name }) => name));

  async function open(): Promise<void> {
    setSaving(true);
    await keepFiles(reading);
    showArrivals(arriving, reading.link, view.jobs.size > 0 ? afterImport(view) : undefined);
  }

  return (
    <Page
      lead={reading.link ? `Ready to open a saved view of ${names}` : `Ready to open ${names}`}
      summary="Once imported, links to these results will work in this browser."
    >
      <div className="stack">
        <ul className="ruled-list import-list">
          {summaries.map((summary, index) => {
            const here = entries.find(({ id }) => id === summary.id);
            return (
              // biome-ignore lint/suspicious/noArrayIndexKey: two files may hold the same results
              <li key={index}>
                <p>
                  <strong>{summary.name}</strong>{' '}
                  {here && <span className="soft">Already here as {quoted(here.name)}, which stays its name.</span>}
                  <span className="note">{outlineOf(summary, [...summaries, ...entries])}</span>
                </p>
              </li>
            );
          })}
        </ul>
        <div className="cluster">
          <button type="button" className="button primary" disabled={isSaving} onClick={open}>
            {reading.link ? 'Import and open the view' : 'Import and rank'}
          </button>
          {cancel}
        </div>
      </div>
      {files}
    </Page>
  );
}
