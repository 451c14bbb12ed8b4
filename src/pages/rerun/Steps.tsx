import type { ReactNode } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import { ViewLink } from '../../components/page/links.tsx';
import type { Release } from '../../domain/release/release.ts';
import { CONTEXT_TOKENS, dataPathOf, type RerunKit } from '../../domain/rerun/helm-files.ts';
import type { Run } from '../../domain/rerun/plan.ts';
import { download } from '../../export/save.ts';
import { formatCount } from '../../text/format.ts';
import { Code } from '../../ui/Code.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Disclosure } from '../../ui/surfaces.tsx';
import { useChoices } from './choices.ts';

export function Steps({ kit, runs }: { kit: RerunKit; runs: readonly Run[] }): ReactNode {
  const { release } = useExplorer();
  const isServed = useChoices(({ route }) => route === 'address');
  const gated = runs.filter(({ protocol }) => protocol.dataPath);
  return (
    <ol className="rerun-steps stack loose with-code">
      <Step title="Save these in an empty folder">
        <div className="cluster screen-only">
          {kit.files.map(({ name, text }) => (
            <button
              key={name}
              type="button"
              className="button"
              aria-label={`Download ${name}`}
              onClick={() => download(new Blob([text], { type: 'application/octet-stream' }), name)}
            >
              <Icon name="download" /> {name}
            </button>
          ))}
        </div>
        <Disclosure summary="Show the files">
          {kit.files.map(({ name, text }) => (
            <Code key={name} label={name} text={text} isTitled />
          ))}
          {isServed && (
            <p className="note">
              HELM shortens a prompt to fit {formatCount(CONTEXT_TOKENS)} tokens. If the model takes fewer, lower{' '}
              <code>max_sequence_length</code>.
            </p>
          )}
        </Disclosure>
      </Step>
      {gated.length > 0 && (
        <Step title="Get the gated data">
          <p className="note">
            Each needs approved access. Check that its terms let you send it to the model’s host and to the judges.
            Without it, <ViewLink change={{ access: ['public'] }}>run the public benchmarks only</ViewLink>.
          </p>
          <Disclosure summary="Where to put it">
            <ul className="note">
              {gated.map((run) => (
                <li key={run.benchmark.id}>
                  {run.benchmark.name}: <code>{dataPathOf(run)}</code> must be {run.protocol.dataPath}, or a link to it.
                </li>
              ))}
            </ul>
          </Disclosure>
        </Step>
      )}
      <Step title="Install HELM there, and run it">
        <Code label="Commands" text={[...kit.install, ...kit.run].join('\n')} />
        <p className="note">
          {isServed ? (
            'Put in the address’s key, if it has one. '
          ) : (
            <>
              Put the host’s key in <code>credentials.conf</code>; HELM names any further package that the host needs.{' '}
            </>
          )}
          The script asks the model and each judge a short question, and stops everything if one cannot answer. Try it
          first with <code>--max-eval-instances 5</code>. HELM downloads the public data, and reuses the answers that it
          already has.
        </p>
      </Step>
      <Step title="Bring the result back">
        <p className="note">
          Drop the folder <code>{kit.folder}</code> on <ViewLink page="import">Your results</ViewLink>, or{' '}
          {release.fetched && (
            <>
              copy the fetched release into the folder of step 1 as <code>release.json</code>, and{' '}
            </>
          )}
          open it with the command:
        </p>
        <Code label="The command that opens the result" text={openingCommand(release, kit.folder)} />
      </Step>
    </ol>
  );
}

/** On the benchmarks that every model has, since a rerun lacks the private ones. */
function openingCommand({ id, source, fetched }: Release, folder: string): string {
  const files = fetched ? `release.json ${folder}` : folder;
  return `medhelm-explorer serve ${files}${source ? ` --view 'release=${id}&missing=complete'` : ''}`;
}

function Step({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <li>
      <div className="stack tight">
        <h3>{title}</h3>
        {children}
      </div>
    </li>
  );
}
