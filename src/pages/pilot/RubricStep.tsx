import type { ReactNode } from 'react';
import { Page } from '../../components/page/Page.tsx';
import { type Criterion, KIND_NAMES, rubricFault } from '../../pilot/plan.ts';
import { counted } from '../../text/format.ts';
import { Select } from '../../ui/controls.tsx';
import { TextField } from '../../ui/fields.tsx';
import { Picker } from '../../ui/Picker.tsx';
import { Callout } from '../../ui/surfaces.tsx';
import { RUBRICS } from './new-plan.ts';
import { changePlan, type StepProps } from './session.ts';

const MOST_CRITERIA = 9;
const BLANK: Criterion = { name: '', question: '', kind: 'scale', anchors: [] };
const ANCHORS = ['1, the worst, means', '3 means', '5, the best, means'];

export function RubricStep({ plan: { rubric, key } }: StepProps): ReactNode {
  const fault = rubricFault(rubric);
  return (
    <Page
      lead={`Raters will answer ${counted(rubric.length, 'question')} about each answer`}
      summary="The starting questions were written by a language model, and no clinician has validated them. Edit them until your raters would read them alike. Harms are counted case by case, and never averaged with the ratings."
    >
      <fieldset className="stack" disabled={key !== undefined}>
        {[...rubric.keys()].map((index) => (
          <CriterionFields key={index} rubric={rubric} index={index} />
        ))}
        <div role="status">{fault && <Callout isCaution>{fault}</Callout>}</div>
        <div className="cluster">
          <button
            type="button"
            className="button"
            disabled={rubric.length >= MOST_CRITERIA}
            onClick={() => changePlan({ rubric: [...rubric, BLANK] })}
          >
            Add a criterion
          </button>
          <Picker
            searchLabel="Find a rubric"
            choices={Object.keys(RUBRICS).map((name) => ({ id: name, name }))}
            onPick={(id) => changePlan({ rubric: RUBRICS[id] })}
          >
            Start from another rubric
          </Picker>
        </div>
      </fieldset>
    </Page>
  );
}

function CriterionFields({ rubric, index }: { rubric: Criterion[]; index: number }): ReactNode {
  const criterion = rubric[index] as Criterion;
  const { name, question, kind, anchors } = criterion;
  const label = `Criterion ${index + 1}`;
  const written = ANCHORS.map((_, point) => anchors[point] ?? '');
  const onChange = (change: Partial<Criterion>): void =>
    changePlan({ rubric: rubric.with(index, { ...criterion, ...change }) });
  const onRemove = (): void => changePlan({ rubric: rubric.toSpliced(index, 1) });
  return (
    <fieldset className={`panel pilot-criterion ${kind}`} aria-label={label}>
      <TextField label="Criterion" value={name} onChange={(name) => onChange({ name })} />
      <Select label="Answered by" options={KIND_NAMES} value={kind} onChange={(kind) => onChange({ kind })} />
      <button type="button" className="button quiet" aria-label={`Remove ${name || label}`} onClick={onRemove}>
        Remove
      </button>
      <TextField label="Question" rows={1} value={question} onChange={(question) => onChange({ question })} />
      {kind === 'scale' &&
        ANCHORS.map((caption, point) => (
          <TextField
            key={caption}
            label={caption}
            value={written[point] ?? ''}
            onChange={(text) => onChange({ anchors: written.with(point, text) })}
          />
        ))}
    </fieldset>
  );
}
