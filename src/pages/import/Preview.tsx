import { type ReactNode, useMemo } from 'react';
import { holdFiles } from '../../answers/held-files.ts';
import { Page, Section } from '../../components/page/Page.tsx';
import type { MissingRule } from '../../domain/ranking/criteria.ts';

import { download } from '../../export/save.ts';
import type { Choices } from '../../import/combine/choices.ts';

import type { Plan } from '../../import/combine/plan.ts';
import { suggestedName } from '../../import/files/choose.ts';
import { hashOf } from '../../import/hash.ts';
import type { Mapping } from '../../import/mapping/mapping.ts';
import { mappingText, wholeMapping } from '../../import/mapping-file.ts';
import { tidy } from '../../import/names.ts';
import type { Results } from '../../import/results.ts';
import { forget, remember, rememberedChoices } from '../../saved/remembered-mappings.ts';
import { counted } from '../../text/format.ts';
import { Callout, Disclosure } from '../../ui/surfaces.tsx';
import { Checks } from './Checks.tsx';
import { ColumnList } from './ColumnList.tsx';
import { Confirm } from './Confirm.tsx';
import { Details } from './Details.tsx';
import { type Landing, landingOf } from './landing.ts';
import { MappingGrid } from './MappingGrid.tsx';
import { keepDraftOf, useDraft } from './picked-files.ts';
import { PlanQuestions } from './Questions.tsx';
import { ReadingQuestions } from './ReadingQuestions.tsx';
import { useSaving } from './saved/use-saving.tsx';
import { sizeOf, summaryOfPlan } from './summary.ts';
import { useProposal } from './use-proposal.ts';
import type { Contents } from './use-reading.ts';

interface PreviewProps {
  contents: Contents;
  /** The user's, with what is remembered. */
  mapping: Mapping;
  /** False while the files are read again by a changed mapping. */
  isRead: boolean;
  isRemembered: boolean;
  onForget: () => void;
  cancel: ReactNode;
  files: ReactNode;
}

const MOST_NOTES = 3;
const MOST_GRIDS = 3;
const CHECKING = 'Checking the scores…';
const NO_TABLES: Contents['tables'] = [];

export function Preview({ contents, mapping, isRead, isRemembered, onForget, cancel, files }: PreviewProps): ReactNode {
  const draft = useDraft();
  const { previews, faults, questions } = contents;
  const picked = draft.inputs.flatMap((input) => input.files);
  const { name = suggestedName(picked), destination = contents.destination } = draft;
  const choices = useMemo((): Choices => {
    const earlier = isRemembered ? rememberedChoices(previews) : undefined;
    return earlier
      ? { ...draft.choices, columns: new Map([...earlier, ...(draft.choices.columns ?? [])]) }
      : draft.choices;
  }, [draft.choices, previews, isRemembered]);

  const isBlocked = faults.length + questions.length > 0;
  const { proposal, isCurrent } = useProposal({
    tables: isBlocked ? NO_TABLES : contents.tables,
    destination,
    choices,
  });
  const planned = !isBlocked && proposal && 'plan' in proposal ? proposal : undefined;
  const refusal = proposal && 'refusal' in proposal ? proposal.refusal : undefined;
  const isSettled = isRead && isCurrent;
  const isReady = planned?.id !== undefined && isSettled;
  const [landing, ifFloorMissing] = useMemo(() => {
    const landed = (results: Results | undefined): Landing =>
      isReady && results ? landingOf(results, destination) : {};
    return [landed(planned?.plan.results), landed(planned?.ifFloorMissing).sentence];
  }, [isReady, planned, destination]);
  const saving = useSaving(
    planned?.plan.results,
    isReady ? planned.id : undefined,
    tidy(name) || suggestedName(picked),
    contents,
  );

  const plan = planned?.plan;
  function confirm(missing: MissingRule): Promise<void> {
    holdFiles({ files: picked, mapping });
    keepDraftOf(planned?.id ?? '');
    if (previews.length > 0 && (draft.mapping.tables || draft.mapping.everyTable || draft.choices.columns))
      remember(previews, draft.choices.columns);
    return saving.save(missing);
  }
  function saveMapping(): void {
    const columns = plan?.columns.flatMap(({ input: { key } }) => {
      const choice = { ...choices.columns?.get(hashOf(key)), ...choices.columns?.get(key) };
      return Object.keys(choice).length > 0 ? [[key, choice] as const] : [];
    });
    const whole = wholeMapping({ mapping, choices: { ...draft.choices, columns: new Map(columns) } }, previews);
    download(new Blob([mappingText(whole)], { type: 'application/json' }), 'mapping.json');
  }

  const open = new Set([...questions, ...(plan?.questions ?? [])].map(({ text }) => text)).size;
  function lead(): string {
    if (faults.length > 0) return `${counted(faults.length, 'file')} could not be read`;
    if (open > 0) return `${counted(open, 'question')} to answer first`;
    if (refusal) return 'These files are too large to import together';
    if (!plan || !isSettled) return CHECKING;
    return (
      landing.sentence ??
      (plan.scoreCount > 0 ? `Ready to import ${sizeOf(plan.results)}` : 'These files have no scores to import')
    );
  }
  const grids = previews.toSorted((a, b) => Math.sign(b.doubts.length) - Math.sign(a.doubts.length));
  const gridOf = (preview: (typeof grids)[number]): ReactNode => (
    <MappingGrid key={preview.signature} {...{ preview, mapping }} />
  );
  const shown = new Set(grids.slice(0, MOST_GRIDS));

  return (
    <Page
      lead={lead()}
      summary={
        refusal ??
        (plan ? summaryOfPlan(plan, destination, contents, landing, isReady) : 'Nothing has been imported yet.')
      }
    >
      <div className="stack import-asking">
        {faults.map(({ text }) => (
          <div key={text} role="alert">
            <Callout isCaution>{text}</Callout>
          </div>
        ))}
        <ReadingQuestions {...{ questions, previews }} />
        {plan && <PlanQuestions plan={plan} />}
        {plan && (
          <Checks {...{ plan, ifFloorMissing }} margin={contents.tables.find((table) => table.margin)?.margin} />
        )}
        {plan && <Notes warnings={plan.warnings} />}
      </div>
      {previews.length > 0 && (
        <Section
          title={previews.length > 1 ? 'How your tables are read' : 'How your table is read'}
          subtitle={
            isRemembered ? (
              <>
                As you last mapped these headings.{' '}
                <button
                  type="button"
                  className="text-button"
                  onClick={() => {
                    forget(previews);
                    onForget();
                  }}
                >
                  Forget that
                </button>
              </>
            ) : (
              'Only names and scores are kept. Ids become numbers, and no other text is stored.'
            )
          }
          tools={
            <button type="button" className="button" disabled={isBlocked || !isSettled} onClick={saveMapping}>
              Save mapping
            </button>
          }
        >
          {previews.filter((one) => shown.has(one)).map(gridOf)}
          {previews.length > MOST_GRIDS && (
            <Disclosure summary={counted(previews.length - MOST_GRIDS, 'more table')}>
              {previews.filter((one) => !shown.has(one)).map(gridOf)}
            </Disclosure>
          )}
        </Section>
      )}
      {plan?.columns.some(({ input }) => input.count > 0) && (
        <Section title="Benchmarks">
          <ColumnList columns={plan.columns} release={destination.release} />
        </Section>
      )}
      {plan && (
        <Details
          {...{ plan, destination }}
          unread={[...contents.skipped, ...draft.inputs.flatMap(({ skipped }) => skipped)]}
        />
      )}
      {files}
      <Confirm
        {...{ name, destination, isReady, cancel, contents }}
        question={saving.question}
        shared={landing.shared}
        hasPlan={plan !== undefined}
        onConfirm={confirm}
      />
    </Page>
  );
}

/** What the user should know, and need not answer. */
function Notes({ warnings }: Pick<Plan, 'warnings'>): ReactNode {
  // An assumed scale is marked beside its benchmark, and the jury's default among the choices.
  const notes = [
    ...new Set(
      warnings.flatMap(({ kind, text }) =>
        kind === 'jury-floor' || (kind === 'scale' && text.endsWith('as none is given.')) ? [] : text,
      ),
    ),
  ];
  const shown = notes.length > MOST_NOTES + 1 ? MOST_NOTES : notes.length;
  const list = (texts: string[]): ReactNode => (
    <ul className="plain-list import-notes">
      {texts.map((text) => (
        <li key={text}>{text}</li>
      ))}
    </ul>
  );
  if (notes.length === 0) return null;
  return (
    <Callout>
      {list(notes.slice(0, shown))}
      {notes.length > shown && (
        <Disclosure summary={counted(notes.length - shown, 'more note')}>{list(notes.slice(shown))}</Disclosure>
      )}
    </Callout>
  );
}
