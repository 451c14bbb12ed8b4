import { type ReactNode, useState } from 'react';
import { loadRelease, RELEASES } from '../../catalog/catalog.ts';
import { useExplorer } from '../../components/context/explorer.tsx';
import type { MissingRule } from '../../domain/ranking/criteria.ts';
import type { Destination } from '../../import/combine/destination.ts';
import { counted } from '../../text/format.ts';
import { Select } from '../../ui/controls.tsx';
import { useDraft } from './picked-files.ts';
import type { Contents } from './use-reading.ts';

interface ConfirmProps {
  name: string;
  contents: Contents;
  destination: Destination;
  /** What to do about results that are already saved. */
  question: ReactNode;
  /** How many benchmarks all models share, when the results are partial. */
  shared: number | undefined;
  hasPlan: boolean;
  cancel: ReactNode;
  /** Undefined until the results are ready to import. */
  onConfirm: ((missing: MissingRule) => Promise<void>) | undefined;
}

/** It stays in sight while the preview scrolls, so that an ordinary table takes one click. */
export function Confirm(props: ConfirmProps): ReactNode {
  const { name, contents, destination, question, shared, hasPlan, cancel, onConfirm } = props;
  const [isSaving, setSaving] = useState(false);
  const isForJobs = useExplorer().view.jobs.size > 0;
  const [isMissed, setMissed] = useState(false);
  const button = (label: string, missing: MissingRule, isPrimary: boolean): ReactNode => (
    <button
      type="button"
      className={isPrimary ? 'button primary' : 'button'}
      disabled={!onConfirm || isSaving}
      onClick={() => {
        setSaving(true);
        void onConfirm?.(missing);
      }}
    >
      {label}
    </button>
  );
  const offered = [...RELEASES, ...contents.fetchedReleases].map((one) => ({ id: one.id, name: `Add to ${one.name}` }));
  async function join(id: string): Promise<void> {
    const fetched = contents.fetchedReleases.find((one) => one.id === id);
    const release = id ? (fetched ?? (await loadRelease(id).catch(() => undefined))) : contents.destination.release;
    setMissed(!release);
    if (release) useDraft.setState({ destination: { release, joins: id !== '' } });
  }

  return (
    <div className="cluster spread import-confirm">
      {question}
      {isMissed && <p role="alert">That release did not load. Check the connection and try again.</p>}
      {hasPlan && (
        <div className="side-by-side import-fields">
          <label className="field">
            <span>Name</span>
            <input type="text" value={name} onChange={(event) => useDraft.setState({ name: event.target.value })} />
          </label>
          <Select
            label="Where they go"
            options={[{ id: '', name: 'Rank them on their own' }, ...offered]}
            value={destination.joins ? destination.release.id : ''}
            onChange={(id) => void join(id)}
          />
        </div>
      )}
      <div className="cluster">
        {isForJobs && button('Save and return to Decide', 'available', true)}
        {!isForJobs &&
          shared &&
          button(`Import and compare on the ${counted(shared, 'shared benchmark')}`, 'complete', true)}
        {!isForJobs && button(shared ? 'Import and show all benchmarks' : 'Import and rank', 'available', !shared)}
        {cancel}
      </div>
    </div>
  );
}
