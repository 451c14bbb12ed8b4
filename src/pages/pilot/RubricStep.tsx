import type { ReactNode } from 'react';
import { Page } from '../../components/page/Page.tsx';
import { type Criterion, type CriterionKind, rubricFault } from '../../domain/pilot/plan.ts';
import { counted } from '../../text/format.ts';
import { KIND_NAMES, RUBRIC_FAULTS } from '../../text/pilot.ts';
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
      summary="The starting rubrics are model-written, and no clinician has validated them. Edit them until your raters would read them alike. Safety questions are counted as cases, and never averaged with the rest."
    >
      <fieldset className="stack" disabled={key !== undefined}>
        {rubric.map((criterion, at) => (
          <CriterionFields
            // biome-ignore lint/suspicious/noArrayIndexKey: a name changes as it is typed, and the fields hold no state.
            key={at}
            label={`Criterion ${at + 1}`}
            criterion={criterion}
            onChange={(change) => changePlan({ rubric: rubric.with(at, { ...criterion, ...change }) })}
            onRemove={() => changePlan({ rubric: rubric.toSpliced(at, 1) })}
          />
        ))}
        <div role="status">{fault && <Callout isCaution>{RUBRIC_FAULTS[fault]}</Callout>}</div>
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
            Replace with another start
          </Picker>
        </div>
      </fieldset>
    </Page>
  );
}

interface CriterionFieldsProps {
  label: string;
  criterion: Criterion;
  onChange: (change: Partial<Criterion>) => void;
  onRemove: () => void;
}

function CriterionFields({
  label,
  criterion: { name, question, kind, anchors },
  onChange,
  onRemove,
}: CriterionFieldsProps): ReactNode {
  return (
    <fieldset className={`pilot-panel pilot-criterion ${kind}`} aria-label={label}>
      <label className="field">
        <span>Criterion</span>
        <input type="text" maxLength={60} value={name} onChange={({ target }) => onChange({ name: target.value })} />
      </label>
      <label className="field">
        <span>Answered by</span>
        <select value={kind} onChange={({ target }) => onChange({ kind: target.value as CriterionKind })}>
          {Object.entries(KIND_NAMES).map(([value, text]) => (
            <option key={value} value={value}>
              {text}
            </option>
          ))}
        </select>
      </label>
      <button type="button" className="button quiet" aria-label={`Remove ${name || label}`} onClick={onRemove}>
        Remove
      </button>
      <label className="field question">
        <span>Question</span>
        <textarea rows={1} value={question} onChange={({ target }) => onChange({ question: target.value })} />
      </label>
      {kind === 'scale' &&
        ANCHORS.map((caption, at) => (
          <label key={caption} className="field">
            <span>{caption}</span>
            <input
              type="text"
              value={anchors[at] ?? ''}
              onChange={({ target }) =>
                onChange({ anchors: ANCHORS.map((_, one) => (one === at ? target.value : (anchors[one] ?? ''))) })
              }
            />
          </label>
        ))}
    </fieldset>
  );
}
