import type { ReactNode } from 'react';
import type { Answered } from '../../answers/pilot/cases.ts';
import { Page, Section } from '../../components/page/Page.tsx';
import { type Key, type Plan, rubricFault } from '../../domain/pilot/plan.ts';
import { download } from '../../export/save.ts';
import { makeKey } from '../../pilot/blinding.ts';
import { raterFile } from '../../pilot/rater/rater-file.ts';
import { counted } from '../../text/format.ts';
import { RUBRIC_FAULTS, workloadText } from '../../text/pilot.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Callout } from '../../ui/surfaces.tsx';
import { FileDrop } from './FileDrop.tsx';
import { TextField } from './fields.tsx';
import { newId } from './new-plan.ts';
import { powerLead, sizeOf } from './Power.tsx';
import { changePlan, type StepProps, savePlan, useSession } from './session.ts';

export function RateStep({ plan, answered, fault }: StepProps & { fault: string | undefined }): ReactNode {
  const { key } = plan;
  if (!key) return <Blinding plan={plan} answered={answered} />;
  return (
    <Page
      lead="Keep the key, and give each rater their file"
      summary="A rater opens the file in any browser, with no network, and sends back a small file of scores."
    >
      <Section title="For you">
        <p className="prose">
          The plan now holds the key to which model wrote which answer, and no patient’s text. This browser remembers
          it, but save a copy: without it the scores mean nothing. Keep it from the raters.
        </p>
        <p>
          <button type="button" className="button primary" onClick={() => savePlan(plan)}>
            <Icon name="download" /> Save the plan and its key
          </button>
        </p>
      </Section>
      <Section title="For the raters">
        {answered ? (
          <RaterFiles plan={plan} pilotKey={key} answered={answered} />
        ) : (
          <>
            <FileDrop label="Cases and answers">
              The text is never stored. To write these files again, drop the same cases and answers here.
            </FileDrop>
            {fault && <Callout isCaution>{fault}</Callout>}
          </>
        )}
      </Section>
    </Page>
  );
}

function Blinding({ plan, answered }: StepProps): ReactNode {
  const omitsBlanks = useSession((state) => state.omitsBlanks);
  const size = sizeOf(plan, answered, omitsBlanks);
  const fault = rubricFault(plan.rubric);
  if (!answered)
    return (
      <Page lead="The answers come first" summary="Give your cases and at least two models’ answers, under Answers." />
    );
  if (fault) return <Page lead="The rubric is not ready" summary={RUBRIC_FAULTS[fault]} />;
  if (size.workload.cases === 0)
    return (
      <Page lead="No case can be rated" summary="Check the raters’ time under Plan, and the blanks under Answers." />
    );
  // A new id, so that two keys made from copies of one plan can never be confused.
  const blind = (): void =>
    changePlan({ id: newId(), capacity: size.capacity, key: makeKey(plan, answered, omitsBlanks) });
  return (
    <Page
      lead="Ready to blind the answers"
      summary={`${workloadText(size.workload, size.capacity.cases)} ${powerLead(plan, size)}.`}
    >
      <div className="stack">
        <p className="prose">
          This deals the cases to the raters and shuffles the answers to each. The plan and the rubric are then fixed.
        </p>
        <p>
          <button type="button" className="button primary" onClick={blind}>
            Blind the answers
          </button>
        </p>
      </div>
    </Page>
  );
}

function RaterFiles({ plan, pilotKey: key, answered }: { plan: Plan; pilotKey: Key; answered: Answered }): ReactNode {
  const prompt = useSession((state) => state.prompt);
  function save(rater: number): void {
    const { name, html } = raterFile(plan, key, answered, rater, prompt);
    download(new Blob([html], { type: 'text/html' }), name);
  }
  const raters = key.readings.map(({ length }, at) => ({ rater: at + 1, cases: length }));
  return (
    <>
      <TextField
        label="What the models were asked to do, for the raters to read first"
        rows={2}
        value={prompt}
        onChange={(prompt) => useSession.setState({ prompt })}
      />
      <Callout isCaution>
        <p>
          <strong>These files hold your patients’ text.</strong> Send them only as you would send a medical record, and
          have them deleted afterwards.
        </p>
      </Callout>
      <div className="cluster">
        {raters.map(
          ({ rater, cases }) =>
            cases > 0 && (
              <button key={rater} type="button" className="button" onClick={() => save(rater)}>
                <Icon name="download" /> Rater {rater} <span className="soft">({counted(cases, 'case')})</span>
              </button>
            ),
        )}
      </div>
      <p className="note">
        Note who gets which number, since the plan keeps no one’s name. Where an answer names a model or its maker, the
        raters see “[name hidden]”. A model’s style may still give it away.
      </p>
    </>
  );
}
