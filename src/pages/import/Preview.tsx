import { type ReactNode, useMemo } from 'react';
import { holdFiles } from '../../answers/held-files.ts';
import { Page, Section } from '../../components/page/Page.tsx';
import type { MissingRule } from '../../domain/ranking/criteria.ts';
import { type Mapping, withChange } from '../../import/decisions.ts';
import { suggestedName } from '../../import/files/choose.ts';
import { tidy } from '../../import/names.ts';
import { remember, rememberedChoices } from '../../saved/remembered-mappings.ts';
import { counted, sentences } from '../../text/format.ts';
import { ColumnList } from './ColumnList.tsx';
import { Confirm } from './Confirm.tsx';
import { Details } from './Details.tsx';
import { Fault, Questions, Warnings } from './Issues.tsx';
import { landingOf } from './landing.ts';
import { keepDraftOf, useDraft } from './picked-files.ts';
import { useSaving } from './saved/use-saving.tsx';
import { sizeOf, summaryOfPlan } from './summary.ts';
import { Tables } from './Tables.tsx';
import { useProposal } from './use-proposal.ts';
import type { Contents } from './use-reading.ts';

interface PreviewProps {
  contents: Contents;
  /** The user's, with what is remembered. */
  mapping: Mapping;
  /** False while the files are read again by a changed mapping. */
  isRead: boolean;
  /** Given where the tables are read as they were last time. */
  onForget: (() => void) | undefined;
  cancel: ReactNode;
  files: ReactNode;
}

export function Preview({ contents, mapping, isRead, onForget, cancel, files }: PreviewProps): ReactNode {
  const draft = useDraft();
  const { tables, previews, faults } = contents;
  const picked = draft.inputs.flatMap((input) => input.files);
  const { name = suggestedName(picked), destination = contents.destination } = draft;
  const isRemembered = onForget !== undefined;
  const isBlocked = faults.length + contents.questions.length > 0;
  const request = useMemo(() => {
    const choices = withChange({ columns: isRemembered ? rememberedChoices(previews) : undefined }, draft.choices);
    return isBlocked ? undefined : { tables, destination, choices };
  }, [tables, destination, draft.choices, previews, isRemembered, isBlocked]);
  const { plan, refusal, isCurrent, ...proposal } = useProposal(request);
  const isSettled = isRead && isCurrent;
  const id = isSettled ? proposal.id : undefined;
  const [landing, otherLanding] = useMemo(
    () => [plan?.results, proposal.ifFloorMissing].map((one) => (id && one ? landingOf(one, destination) : undefined)),
    [id, plan, proposal.ifFloorMissing, destination],
  );
  const saving = useSaving(plan?.results, id, tidy(name) || suggestedName(picked), contents);

  function confirm(missing: MissingRule): Promise<void> {
    holdFiles({ files: picked, mapping });
    keepDraftOf(id ?? '');
    if (previews.length > 0 && (draft.mapping.tables || draft.mapping.everyTable || draft.choices.columns))
      remember(previews, draft.choices.columns);
    return saving.save(missing);
  }

  const questions = plan?.questions ?? contents.questions;
  function lead(): string {
    if (faults.length > 0) return `${counted(faults.length, 'file')} could not be read`;
    if (questions.length > 0) return `${counted(questions.length, 'question')} to answer first`;
    if (refusal) return 'These files are too large to import together';
    if (!plan || !isSettled) return 'Checking the scores…';
    return id
      ? (landing?.sentence ?? `Ready to import ${sizeOf(plan.results)}`)
      : 'These files have no scores to import';
  }
  const otherwise = otherLanding?.sentence && `Without them, ${otherLanding.sentence}.`;
  const warnings = [...(plan?.warnings ?? []), ...(plan?.measures.slice(0, 1) ?? [])].map((one) =>
    one.kind === 'jury-floor' ? { ...one, text: sentences(one.text, otherwise) } : one,
  );
  const scored = plan?.columns.filter(({ input }) => input.count > 0) ?? [];
  const unread = [...contents.skipped, ...draft.inputs.flatMap(({ skipped }) => skipped)];

  return (
    <Page
      lead={lead()}
      summary={refusal ?? summaryOfPlan(plan, destination, contents, id !== undefined && !landing?.sentence)}
    >
      <div className="stack import-issues">
        {faults.map(({ text }) => (
          <Fault key={text} text={text} />
        ))}
        <Questions {...{ questions, previews }} />
        <Warnings warnings={warnings} />
      </div>
      {previews.length > 0 && <Tables {...{ previews, onForget }} plan={isSettled ? plan : undefined} />}
      {scored.length > 0 && (
        <Section title="Benchmarks">
          <ColumnList columns={scored} release={destination.release} />
        </Section>
      )}
      {plan && <Details {...{ plan, destination }} skipped={[...plan.skipped, ...unread]} />}
      {files}
      <Confirm
        {...{ name, destination, cancel, contents }}
        question={saving.question}
        shared={landing?.shared}
        hasPlan={plan !== undefined}
        onConfirm={id ? confirm : undefined}
      />
    </Page>
  );
}
