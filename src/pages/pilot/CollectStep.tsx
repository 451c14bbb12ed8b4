import { type ReactNode, useMemo } from 'react';
import { holdFiles } from '../../answers/held-files.ts';
import { registeredModel } from '../../catalog/register.ts';
import { Page } from '../../components/page/Page.tsx';
import { idsOf } from '../../domain/collections.ts';
import { standaloneRelease } from '../../import/join/own-release.ts';
import type { BlindingKey, Plan } from '../../pilot/plan.ts';
import { pilotImport } from '../../pilot/results.ts';
import { progressOf, type RaterProgress } from '../../pilot/returns.ts';
import { findSaved, saveImport } from '../../saved/library.ts';
import { counted, formatCount, listed } from '../../text/format.ts';
import { readLink, writeLink } from '../../view/link.ts';
import { showView } from '../../view/store.ts';
import { MOST_COMPARED, onPage, type View } from '../../view/view.ts';
import { FileDrop } from './FileDrop.tsx';
import { changePlan, type StepProps, useSession } from './session.ts';

export function CollectStep({ plan }: StepProps): ReactNode {
  const { key, returns } = plan;
  const progress = useMemo(() => key && progressOf(key, returns), [key, returns]);
  if (!key || !progress) {
    return (
      <Page lead="There is nothing to collect yet" summary="Scores can be collected once the raters have their files.">
        <FileDrop label="Returned scores">
          Blinded on another computer? Drop the saved plan here, with the raters’ scores.
        </FileDrop>
      </Page>
    );
  }
  const rated = new Set(progress.flatMap(({ finished }) => finished.map((one) => one.case))).size;
  const waiting = progress.flatMap(({ finished, assigned }, index) =>
    finished.length < assigned ? `${index + 1}` : [],
  );
  const lead =
    waiting.length === 0
      ? `Every rater has finished: ${counted(rated, 'case')} rated`
      : `${formatCount(rated)} of ${counted(key.cases.length, 'case')} rated. Waiting for ${waiting.length > 1 ? 'raters' : 'rater'} ${listed(waiting, 8)}`;
  return (
    <Page lead={lead}>
      <div className="stack">
        <FileDrop label="Returned scores">
          Drop the raters’ files of scores here, in any order. A file may be unfinished, or come twice.
        </FileDrop>
        <ul className="ruled-list" aria-label="Raters">
          {progress.map(
            (one, index) =>
              one.assigned > 0 && (
                // biome-ignore lint/suspicious/noArrayIndexKey: a rater is their number.
                <li key={index} className="cluster">
                  <strong>Rater {index + 1}</strong>
                  <progress aria-label={`Rater ${index + 1}`} max={one.assigned} value={one.finished.length} />
                  <span>{stateOf(one)}</span>
                </li>
              ),
          )}
        </ul>
        {progress.some(({ unfinished }) => unfinished > 0) && (
          <p className="note">A case counts only once its rater has answered every question on every answer.</p>
        )}
      </div>
      {rated > 0 && (
        <div className="stack">
          <div className="cluster">
            <button type="button" className="button primary" onClick={() => void unblind(plan, key, 'compare')}>
              See the verdict{waiting.length > 0 && ' so far'}
            </button>
            <button type="button" className="button" onClick={() => void unblind(plan, key, 'decide')}>
              See the advice and the brief
            </button>
          </div>
          <p className="note">
            The verdict comes with the harms, the raters’ agreement and the answers behind them. The scores are saved
            under Your results.{' '}
            {waiting.length > 0 && 'Do not stop the pilot because of an early verdict: that finds winners by chance.'}
          </p>
        </div>
      )}
    </Page>
  );
}

function stateOf({ hasReturned, finished, assigned, unfinished }: RaterProgress): string {
  if (!hasReturned) return 'Nothing returned yet';
  return `${formatCount(finished.length)} of ${counted(assigned, 'case')}${unfinished > 0 ? `, and ${unfinished} half rated` : ''}`;
}

/** Saves the ratings as an import, in place of any earlier one, and opens it with the decision that the pilot was for. */
async function unblind(plan: Plan, key: BlindingKey, page: 'compare' | 'decide'): Promise<void> {
  const results = pilotImport(plan, key);
  const { models, benchmarks } = standaloneRelease(results, undefined);
  const { view: decision } = readLink(plan.view);
  const { job } = plan;
  const isCurrent = ({ id, name }: (typeof models)[number]): number =>
    Number([id, registeredModel(name)?.id].includes(decision.current ?? ''));
  const view: View = {
    ...decision,
    ...onPage(page),
    rank: 'macro-average',
    compare: idsOf(models.toSorted((a, b) => isCurrent(b) - isCurrent(a))).slice(0, MOST_COMPARED),
    jobs: job && !decision.jobs.has(job) ? new Map([...decision.jobs, [job, undefined]]) : decision.jobs,
    tied: new Map(job ? benchmarks.map(({ id }) => [id, job]) : []),
  };
  if (results.id !== plan.results || !(await findSaved(results.id)))
    await saveImport(
      { ...results, date: new Date().toJSON(), view: writeLink(view) },
      plan.results === results.id ? undefined : plan.results,
    );
  changePlan({ results: results.id });
  const files = useSession.getState().files.map(({ file }) => ({ path: file.name, blob: file }));
  if (files.length > 0) holdFiles({ files, mapping: {} });
  showView({ ...view, release: results.id });
}
