import type { ReactNode } from 'react';
import { rolesOf, type Source } from '../../answers/pilot/sources.ts';
import { download } from '../../export/save.ts';
import { commandsFor, isAddress, TASK_FILE, taskText } from '../../pilot/inspect-task.ts';
import type { Plan } from '../../pilot/plan.ts';
import { listed } from '../../text/format.ts';
import { Code } from '../../ui/Code.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Callout } from '../../ui/surfaces.tsx';
import { changePlan, useSession } from './session.ts';

export function InspectTask({ plan: { shortlist, roles }, source }: { plan: Plan; source: Source }): ReactNode {
  const prompt = useSession((state) => state.prompt);
  const addresses = shortlist.map(({ address }) => address);
  const commands = commandsFor(addresses, source);
  const script = (): string => taskText(source, rolesOf(source, roles), prompt);
  const save = (): void => download(new Blob([script()], { type: 'application/octet-stream' }), TASK_FILE);
  if (shortlist.length === 0) return <p>First name the models, under Plan.</p>;
  return (
    <div className="side-by-side pilot-columns">
      <div className="panel stack">
        <TextField
          label="The prompt: what every model is told before it sees a case, as it would be in use"
          rows={5}
          value={prompt}
          onChange={(prompt) => useSession.setState({ prompt })}
        />
        {shortlist.map(({ name, address }, index) => (
          <TextField
            key={name}
            label={`Where to ask ${name}`}
            value={address}
            fault={!isAddress(address) && 'Write it as provider/model, with only letters, digits and . _ - : @ /'}
            onChange={(text) => changePlan({ shortlist: shortlist.with(index, { name, address: text.trim() }) })}
          />
        ))}
        <p className="note">
          These are names in Inspect, an open-source tool for evaluating models. It also takes{' '}
          <code>openai/azure/…</code>, <code>bedrock/…</code> and <code>ollama/…</code>. <code>openai-api/own/…</code>{' '}
          is any OpenAI-style server of yours.
        </p>
      </div>
      <div className="stack">
        <Callout isCaution>
          Running this sends your cases to those hosts. Use only hosts that may receive patients’ data.
        </Callout>
        <p>
          <button type="button" className="button primary" onClick={save}>
            <Icon name="download" /> Download {TASK_FILE}
          </button>
        </p>
        <p>
          Put it in the folder that has <strong>{source.path}</strong>. It holds your prompt, and none of the cases.{' '}
          {commands && commands.variables.length > 0 && `Set ${listed(commands.variables, 16)}, and then run:`}
        </p>
        {commands && <Code label="Commands" text={`${commands.install}\n${commands.run}`} />}
        <p>
          Add <code>--limit 2</code> to try it cheaply first. Then drop the files from the <code>answers</code> folder
          here.
        </p>
      </div>
    </div>
  );
}
