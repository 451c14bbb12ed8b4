import { type ReactNode, useMemo } from 'react';
import { holdFiles } from '../../answers/held-files.ts';
import { useExplorer } from '../../components/context/explorer.tsx';
import { Page } from '../../components/page/Page.tsx';
import { idsOf } from '../../domain/collections.ts';
import type { MissingRule } from '../../domain/ranking/criteria.ts';
import { itemScoreCount } from '../../domain/release/evidence.ts';
import type { Release } from '../../domain/release/release.ts';
import type { Choices } from '../../import/combine/choices.ts';
import { type Destination, likeliestDestination } from '../../import/combine/destination.ts';
import type { Plan } from '../../import/combine/plan.ts';
import { suggestedName } from '../../import/files/choose.ts';
import { tidy } from '../../import/names.ts';
import type { Margin } from '../../import/observations.ts';
import type { FileContents } from '../../import/read.ts';
import type { Results } from '../../import/results.ts';
import { likeWithLike } from '../../import/tools/like-with-like.ts';
import { summaryOf } from '../../saved/summary.ts';
import { counted, listed } from '../../text/format.ts';
import { Callout, Disclosure } from '../../ui/surfaces.tsx';
import { Checks } from './Checks.tsx';
import { Confirm } from './Confirm.tsx';
import { Details } from './Details.tsx';
import { type Landing, landingOf } from './landing.ts';
import type { Input } from './picked-files.ts';
import { PlanQuestions } from './Questions.tsx';
import { useSaving } from './saved/use-saving.tsx';
import { useProposal } from './use-proposal.ts';

/** What the user has changed. It outlasts a second reading of the files. */
export interface Decisions {
  choices: Choices;
  destination?: Destination;
  name?: string;
  margin?: Margin;
}

interface PreviewProps {
  reading: FileContents;
  releases: readonly Release[];
  inputs: readonly Input[];
  decisions: Decisions;
  onDecide: (decisions: Decisions) => void;
  cancel: ReactNode;
  files: ReactNode;
}

const MOST_NOTES = 3;
const CHECKING = 'Checking the scores…';

export function Preview({ reading, releases, inputs, decisions, onDecide, cancel, files }: PreviewProps): ReactNode {
  const { tables } = reading;
  const picked = inputs.flatMap((input) => input.files);
  const { choices, name = suggestedName(picked) } = decisions;
  const { view, release: open } = useExplorer();
  const [openId, hasJobs] = [open.id, view.jobs.size > 0];
  const likeliest = useMemo(() => {
    // A fetched release that came with the files is preferred, and then the one that is open.
    const preferred = [openId, ...idsOf(reading.fetched)];
    const inOrder = releases.toSorted((a, b) => preferred.indexOf(b.id) - preferred.indexOf(a.id));
    return likeliestDestination(likeWithLike(reading.tables).tables, inOrder, hasJobs);
  }, [reading, releases, openId, hasJobs]);
  const destination = decisions.destination ?? likeliest;
  const { release, joins } = destination;
  const { proposal, isCurrent } = useProposal({ tables, destination, choices });
  const planned = proposal && 'plan' in proposal ? proposal : undefined;
  const isReady = planned?.id !== undefined && isCurrent;
  const [landing, ifFloorMissing] = useMemo(() => {
    const landed = (results: Results | undefined): Landing =>
      isReady && results ? landingOf(results, destination) : {};
    return [landed(planned?.plan.results), landed(planned?.ifFloorMissing).sentence];
  }, [isReady, planned, destination]);
  const saving = useSaving(
    planned?.plan.results,
    isReady ? planned.id : undefined,
    tidy(name) || suggestedName(picked),
    reading,
  );
  if (!planned) {
    const refusal = proposal && 'refusal' in proposal ? proposal.refusal : undefined;
    return (
      <Page lead={refusal ? 'These files are too large to import together' : CHECKING} summary={refusal}>
        <div>{cancel}</div>
        {files}
      </Page>
    );
  }

  const { plan } = planned;
  const { results } = plan;
  const choose = (changed: Choices): void => onDecide({ ...decisions, choices: changed });
  function confirm(missing: MissingRule): Promise<void> {
    holdFiles(picked);
    return saving.save(missing);
  }

  const size = `${counted(results.models.length, 'model')} on ${counted(results.benchmarks.length, 'benchmark')}`;
  const recognized = results.benchmarks.filter(({ sameAs }) => sameAs).length;
  const recognition = `${recognized === results.benchmarks.length ? 'all' : recognized} recognized from ${release.suite.name}`;
  const alsoSaved = [...reading.saved, ...reading.fetched].map((one) => summaryOf(one).name);
  const itemScores = itemScoreCount(results.benchmarks);
  const summary = [
    (landing.sentence || !isReady) && `Found ${size}${recognized > 0 ? `, ${recognition}` : ''}.`,
    !landing.sentence &&
      isReady &&
      recognized > 0 &&
      `Recognized ${counted(recognized, 'benchmark')} from ${release.suite.name}.`,
    itemScores > 0 && `The scores rest on ${counted(itemScores, 'item score')}.`,
    alsoSaved.length > 0 && `The saved results ${listed(alsoSaved)} are added too.`,
    (!isReady || landing.sentence) && 'Nothing has been imported yet.',
  ];
  const marginText = tables.find((table) => table.margin)?.margin;
  const margin = marginText ? { text: marginText, chosen: decisions.margin } : undefined;
  return (
    <Page
      lead={isCurrent ? (landing.sentence ?? leadOf(plan, size)) : CHECKING}
      summary={summary.filter(Boolean).join(' ')}
    >
      <div className="stack">
        <PlanQuestions plan={plan} choices={choices} onChoose={choose} />
        <Checks
          {...{ plan, choices, ifFloorMissing, margin }}
          onChoose={choose}
          onMargin={(chosen) => onDecide({ ...decisions, margin: chosen })}
        />
        <Notes warnings={plan.warnings} />
        {saving.question}
        <Confirm
          {...{ name, releases, isReady, cancel }}
          joined={joins ? release : undefined}
          shared={landing.shared}
          onName={(changed) => onDecide({ ...decisions, name: changed })}
          onJoin={(joined) =>
            onDecide({
              ...decisions,
              destination: { release: joined ?? likeliest.release, joins: joined !== undefined },
            })
          }
          onConfirm={confirm}
        />
      </div>
      <Details
        {...{ plan, destination, choices }}
        unread={[...reading.skipped, ...inputs.flatMap(({ skipped }) => skipped)]}
        onChoose={choose}
      />
      {files}
    </Page>
  );
}

/** What the user should know, and need not answer. */
function Notes({ warnings }: Pick<Plan, 'warnings'>): ReactNode {
  const notes = [...new Set(warnings.flatMap(({ kind, text }) => (kind === 'jury-floor' ? [] : text)))];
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

function leadOf({ questions, scoreCount }: Plan, size: string): string {
  if (questions.length > 0) return `${counted(questions.length, 'question')} to answer first`;
  return scoreCount > 0 ? `Ready to import ${size}` : 'These files have no scores to import';
}
