import { type ReactNode, useMemo } from 'react';
import { NewerResults } from '../../components/cards/ReportedCard.tsx';
import { useAnalysis } from '../../components/context/analysis.ts';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { WaysOut } from '../../components/page/NoRanking.tsx';
import { Page, Section } from '../../components/page/Page.tsx';
import { type Cause, type Movement, type ReleaseChange, releaseChange } from '../../domain/ranking/release-change.ts';
import type { Selection } from '../../domain/ranking/selection.ts';
import { type Release, shortName } from '../../domain/release/release.ts';
import { withCurrentIds } from '../../explorer/former-ids.ts';
import { obstacleIn } from '../../explorer/obstacles.ts';
import { sizeOf } from '../../text/denominator.ts';
import { formatCount, formatDate, formatFigure, formatSigned, listed, ordinal, sentences } from '../../text/format.ts';
import { Failure } from '../../ui/Boundary.tsx';
import { Select } from '../../ui/controls.tsx';
import { FactList } from '../../ui/surfaces.tsx';
import { DEFAULT_VIEW } from '../../view/view.ts';
import { causesAmong, Movements, ScoreChanges } from './Movements.tsx';
import type { ReleasePair } from './use-pair.ts';

const CAUSE_WORDS: Record<Cause, string> = {
  scores: 'changed scores (its own or the others’)',
  benchmarks: 'a different set of benchmarks',
  opponents: 'a different set of models to beat',
};

interface ReleaseComparisonProps {
  pair: ReleasePair;
  /** The control that picks the other release. */
  chooser: ReactNode;
  notice: ReactNode;
}

/** The eight rankings behind a comparison take about a tenth of a second for this many cells. */
const CELLS_AT_ONCE = 40_000;

export function ReleaseComparison({ pair, chooser, notice }: ReleaseComparisonProps): ReactNode {
  const explorer = useExplorer();
  const { release, view, criteria } = explorer;
  const { earlier, later, isOwn, formerIds } = pair;
  const update = useUpdate();
  const filters = useMemo(() => withCurrentIds({ ...DEFAULT_VIEW, ...criteria }, formerIds), [criteria, formerIds]);
  const cells = [earlier, later].map(({ models, benchmarks }) => models.length * benchmarks.length);
  const atOnce = Math.max(...cells) <= CELLS_AT_ONCE ? releaseChange : undefined;
  const { result: change, failure } = useAnalysis('releaseChange', [earlier, later, filters], atOnce);
  if (failure) return <Failure what="the comparison" error={failure.error} />;
  if (!change) return <Page lead="Checking what changed…" />;

  const explicable = change.movements.filter((movement) => movement.change);
  const chosen = chosenAmong(explicable, [view.explain ?? '', ...withCurrentIds(view, formerIds).compare]);
  return (
    <Page
      lead={chosen ? leadOf(chosen, change, pair) : 'No model has a win rate in both releases in this view'}
      summary={sentences(
        chosen && explanationOf(chosen, change),
        criteria.rank !== 'win-rate' && 'Both releases are ranked by win rate.',
        release.imports && !isOwn && 'Your own results are left out.',
      )}
    >
      {notice}
      <div className="cluster screen-only">
        {chooser}
        {chosen && (
          <Select
            label="Model to explain"
            options={explicable.map(({ model }) => ({ id: model.id, name: shortName(model) }))}
            value={chosen.model.id}
            onChange={(explain) => update({ explain })}
          />
        )}
      </div>
      {chosen ? (
        <>
          <Movements pair={pair} change={change} explained={chosen.model} />
          <ScoreChanges pair={pair} change={change} explained={chosen.model} />
        </>
      ) : (
        <WaysOut obstacle={obstacleIn(explorer)} />
      )}
      <Section title="What differs between the two">
        <FactList facts={differencesOf(pair, change)} />
      </Section>
      {!isOwn && <NewerResults compared={[earlier, later]} />}
    </Page>
  );
}

/** The model that the user chose; else the one of their own that moved most; else the one that led the earlier release. */
function chosenAmong(movements: readonly Movement[], chosenIds: readonly string[]): Movement | undefined {
  const rankOf = ({ before }: Movement): number => before?.rank ?? Number.MAX_SAFE_INTEGER;
  const ordered = movements.toSorted((a, b) => rankOf(a) - rankOf(b));
  const [chosen] = chosenIds.flatMap((id) => ordered.find(({ model }) => model.id === id) ?? []);
  const moved = ({ change }: Movement): number => Math.abs(change?.total ?? 0);
  const [own] = ordered.filter(({ model }) => model.importedFrom !== undefined).sort((a, b) => moved(b) - moved(a));
  return chosen ?? own ?? ordered[0];
}

function leadOf(
  { model, before, after, change }: Movement,
  { changedScores }: ReleaseChange,
  pair: ReleasePair,
): string {
  const [from, to] = [formatFigure(before?.winRate), formatFigure(after?.winRate)];
  const name = shortName(model);
  if (from === to) return `${name}’s win rate is ${to} in both ${pair.earlier.name} and ${pair.later.name}`;
  const verb = (change?.total ?? 0) < 0 ? 'falls' : 'rises';
  return `${name}’s win rate ${verb} from ${from} to ${to} in ${pair.later.name}${changedScores === 0 ? ', with no score changed' : ''}`;
}

function explanationOf(movement: Movement, { movements }: ReleaseChange): string {
  const { before, after, change } = movement;
  const [from, to] = [before?.rank, after?.rank];
  const rankedIn = (side: 'before' | 'after'): number => movements.filter((one) => one[side]?.rank).length;
  const [was, is] = [rankedIn('before'), rankedIn('after')];
  // Second of three is no rise from fifth of thirteen.
  const placed = (rank: number, size: number): string =>
    `${ordinal(rank)}${was === is ? '' : ` of ${formatCount(size)}`}`;
  const place =
    from &&
    to &&
    (from === to && was === is
      ? `It stays ${ordinal(to)}.`
      : `It goes from ${placed(from, was)} to ${placed(to, is)}.`);
  const causes = causesAmong([movement]);
  const parts = causes.map((cause) => `${formatSigned(change?.[cause])} from ${CAUSE_WORDS[cause]}`);
  const why =
    causes.length === 1
      ? `The change in win rate comes only from ${listed(causes.map((cause) => CAUSE_WORDS[cause]))}.`
      : `The change in win rate is ${listed(parts)}.`;
  return sentences(place, causes.length > 0 && why);
}

function differencesOf({ earlier, later }: ReleasePair, change: ReleaseChange): { label: string; value: string }[] {
  const { before, after, sharedScores, changedScores } = change;
  const about = (release: Release, selection: Selection): string =>
    sentences(
      `${[release.name, release.date && formatDate(release.date), sizeOf(release, selection)].filter(Boolean).join(' · ')}.`,
      release.description,
    );
  return [
    { label: 'From', value: about(earlier, before) },
    { label: 'To', value: about(later, after) },
    { label: 'Models', value: turnoverWords(change.models) },
    { label: 'Benchmarks', value: turnoverWords(change.benchmarks) },
    {
      label: 'Shared scores',
      value: `${changedScores > 0 ? formatCount(changedScores) : 'None'} of the ${formatCount(sharedScores)} changed.`,
    },
  ];
}

function turnoverWords({ added, removed }: ReleaseChange['models' | 'benchmarks']): string {
  const say = (verb: string, names: string[]): string | false => names.length > 0 && `${verb}: ${listed(names, 12)}.`;
  const nameOf = ({ name }: { name: string }): string => name;
  return sentences(say('Added', added.map(nameOf)), say('Removed', removed.map(nameOf))) || 'The same in both.';
}
