import type { ReactNode } from 'react';
import type { Answered } from '../../answers/pilot/cases.ts';
import { Page, Section } from '../../components/page/Page.tsx';
import { download } from '../../export/save.ts';
import { makeKey } from '../../pilot/blinding.ts';
import { type BlindingKey, type Plan, rubricFault } from '../../pilot/plan.ts';
import { raterFile } from '../../pilot/rater/rater-file.ts';
import { counted } from '../../text/format.ts';
import { TextField } from '../../ui/fields.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Callout } from '../../ui/surfaces.tsx';
import { FileDrop } from './FileDrop.tsx';
import { newId } from './new-plan.ts';
import { powerHeadline, workloadSentences } from './Power.tsx';
import { changePlan, type StepProps, savePlan, useSession } from './session.ts';

export function RateStep({ plan, design, answered, fault }: StepProps): ReactNode {
  const { key } = plan;
  if (!key) return <Blinding {...{ plan, design, answered }} />;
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
          <RaterFiles plan={plan} blindingKey={key} answered={answered} />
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

function Blinding({ plan, design, answered }: StepProps): ReactNode {
  const omitsBlanks = useSession((state) => state.omitsBlanks);
  const obstacle =
    rubricFault(plan.rubric) ??
    (design.cases === 0 && 'No case can be rated. Check the raters’ time under Plan, and the blanks under Answers.');
  if (!answered || obstacle) {
    const summary = answered ? obstacle : 'Give your cases and at least two models’ answers, under Answers.';
    return <Page lead="The answers cannot be blinded yet" summary={summary} />;
  }
  // A new id, so that two keys made from copies of one plan can never be confused.
  const blind = (): void =>
    changePlan({ id: newId(), capacity: design.capacity, key: makeKey(plan, answered, omitsBlanks) });
  return (
    <Page lead="Ready to blind the answers" summary={`${workloadSentences(design)} ${powerHeadline(plan, design)}.`}>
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

function RaterFiles({
  plan,
  blindingKey: key,
  answered,
}: {
  plan: Plan;
  blindingKey: BlindingKey;
  answered: Answered;
}): ReactNode {
  const prompt = useSession((state) => state.prompt);
  function save(rater: number): void {
    const { name, html } = raterFile(plan, key, answered, rater, prompt);
    download(new Blob([html], { type: 'text/html' }), name);
  }
  const raters = key.readings
    .map(({ length }, index) => ({ rater: index + 1, cases: length }))
    .filter(({ cases }) => cases > 0);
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
        {raters.map(({ rater, cases }) => (
          <button key={rater} type="button" className="button" onClick={() => save(rater)}>
            <Icon name="download" /> Rater {rater} <span className="soft">({counted(cases, 'case')})</span>
          </button>
        ))}
      </div>
      <p className="note">
        Note who gets which number, since the plan keeps no one’s name. Where an answer names a model or its maker, the
        raters see “[name hidden]”. A model’s style may still give it away.
      </p>
    </>
  );
}
