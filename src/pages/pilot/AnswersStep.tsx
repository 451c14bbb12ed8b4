import type { ReactNode } from 'react';
import { type Answered, sourcesInUse } from '../../answers/pilot/cases.ts';
import { ROLES, type Role, rolesOf, type Source, signatureOf } from '../../answers/pilot/sources.ts';
import { Page, Section } from '../../components/page/Page.tsx';
import { modelNames, usableCases } from '../../pilot/blinding.ts';
import { canRunOn } from '../../pilot/inspect-task.ts';
import type { Plan } from '../../pilot/plan.ts';
import { counted, formatCount, listed } from '../../text/format.ts';
import { Option, Select } from '../../ui/controls.tsx';
import { Callout } from '../../ui/surfaces.tsx';
import { FileDrop } from './FileDrop.tsx';
import { InspectTask } from './InspectTask.tsx';
import { changePlan, type StepProps, useSession } from './session.ts';

const ROLE_NAMES: Record<Role, string> = {
  ignore: 'Not used',
  text: 'The case’s text',
  answer: 'A model’s answer',
  id: 'The case’s id',
  patient: 'The patient',
  subgroup: 'A subgroup',
  model: 'The model’s name',
};
const EXCERPT = 90;

export function AnswersStep({ plan, answered, fault }: StepProps): ReactNode {
  const files = useSession((state) => state.files);
  const sources = files.flatMap((one) => one.sources);
  const inUse = sourcesInUse(sources);
  const cases = sources.find((source) => canRunOn(source, rolesOf(source, plan.roles)));
  const isShort = !answered || answered.models.length < plan.shortlist.length;
  const lead = answered
    ? `${counted(answered.models.length, 'model')} answered ${counted(answered.cases.length, 'case')}`
    : 'Get each model’s answer to each case';
  const summary = answered
    ? `${listed(modelNames(answered, plan), 8)}.${isShort ? ` Your plan has ${plan.shortlist.length} models, so some answers are still to come.` : ''}`
    : sources.length > 0
      ? 'If the table has the models’ answers, mark each such column below. If not, ask the models with the script under it.'
      : 'Give a table with a row for each case. If it has the models’ answers, you are done. If not, you get a script that asks the models.';
  return (
    <Page lead={lead} summary={summary}>
      <div className="stack">
        <FileDrop label="Cases and answers">
          Drop spreadsheets or Inspect logs here. Their text stays in this tab, and is never stored or sent.
        </FileDrop>
        <div role="status">{fault && <Callout isCaution>{fault}</Callout>}</div>
        {answered && !plan.key && <Blanks answered={answered} plan={plan} />}
        {sources.map((source) => (
          <SourceCard key={source.name} source={source} plan={plan} isUsed={inUse.includes(source)} />
        ))}
      </div>
      {sources.length > 0 && isShort && !plan.key && (
        <Section title="Ask the models" subtitle="This part is for someone who can run Python, with your own keys.">
          {cases ? (
            <InspectTask plan={plan} source={cases} />
          ) : (
            <p className="prose">
              It needs a CSV or xlsx table with one row for each case, and a column marked as its text.
            </p>
          )}
        </Section>
      )}
    </Page>
  );
}

function Blanks({ answered, plan }: { answered: Answered; plan: Plan }): ReactNode {
  const omitsBlanks = useSession((state) => state.omitsBlanks);
  const names = modelNames(answered, plan);
  const gaps = answered.models.flatMap((model, at) => {
    const count = answered.cases.filter(({ answers }) => !answers.has(model)).length;
    return count > 0 ? `${names[at]} has no answer to ${counted(count, 'case')}` : [];
  });
  if (gaps.length === 0) return null;
  return (
    <Callout isCaution>
      <p>
        {listed(gaps, 8)}. The raters will see “No answer was given”, and rate that as the failure it would be in use.
      </p>
      <Option checked={omitsBlanks} onChange={() => useSession.setState({ omitsBlanks: !omitsBlanks })}>
        The fault was in our run: leave those cases out for every model, and keep{' '}
        {formatCount(usableCases(answered, true).length)}
      </Option>
    </Callout>
  );
}

function SourceCard({ source, plan, isUsed }: { source: Source; plan: Plan; isUsed: boolean }): ReactNode {
  const { name, path, headings, rows, log } = source;
  const roles = rolesOf(source, plan.roles);
  function choose(column: number, role: Role): void {
    const isSingle = !['ignore', 'text', 'answer'].includes(role);
    const letters = roles.map((old, at) => ROLES[at === column ? role : isSingle && old === role ? 'ignore' : old]);
    changePlan({ roles: { ...plan.roles, [signatureOf(source)]: letters.join('') } });
  }
  const remove = (): void =>
    useSession.setState(({ files }) => ({ files: files.filter(({ file }) => file.name !== path) }));
  const count = counted(rows.filter((cells) => cells.some(Boolean)).length, log ? 'case' : 'row');
  return (
    <section className="stack tightest" aria-label={name}>
      <div className="toolbar">
        <strong>{log?.model ?? name}</strong>
        <span className="note">
          {count}
          {log ? `, in ${name}.` : '. Check what each column holds. If a patient has several cases, mark the patient.'}{' '}
          {!isUsed && 'Not used: it has a fuller or later run.'}
        </span>
        <span className="spacer" />
        <button type="button" className="button quiet" aria-label={`Remove ${name}`} onClick={remove}>
          Remove
        </button>
      </div>
      {!log && (
        <div className="side-by-side tight pilot-roles">
          {headings.map((heading, column) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: headings may repeat, and columns never move.
            <div key={column} className={roles[column] === 'ignore' ? 'soft' : 'used'}>
              <Select
                label={heading.slice(0, EXCERPT) || `Column ${column + 1}`}
                options={ROLE_NAMES}
                value={roles[column] as Role}
                onChange={(role) => choose(column, role)}
              />
              <p className="note">{rows.find((cells) => cells[column])?.[column]?.slice(0, 3 * EXCERPT)}</p>
            </div>
          ))}
        </div>
      )}
    </section>
  );
}
