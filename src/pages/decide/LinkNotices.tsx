import { type ReactNode, useEffect } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import { type Notice, Notices } from '../../components/page/Notices.tsx';
import { evidenceId } from '../../domain/decision/contest.ts';
import { isOwnRate } from '../../domain/decision/cost.ts';
import type { Decision } from '../../domain/decision/decision.ts';
import { distinct, identityOf } from '../../domain/decision/limits.ts';
import { creatorsOf, slug } from '../../domain/release/release.ts';
import { listed } from '../../text/format.ts';
import { plainName } from '../../text/model-names.ts';
import { ignored } from '../../view/link.ts';
import { amendView } from '../../view/store.ts';
import { costedModels } from './Assumptions.tsx';
import type { Roster } from './use-decision.ts';

/** What the link asked for in vain, and where its author saw other money. */
export function LinkNotices({ report, roster }: { report: Decision; roster: Roster }): ReactNode {
  const { view } = useExplorer();
  const { jobs, assumptions } = report;
  const makers = creatorsOf(roster.models).map(slug);
  const picked = jobs.filter(
    ({ id, deciding }) => view.basis.has(id) && view.basis.get(id) !== (deciding && evidenceId(deciding)),
  );
  const notices: Notice[] = [
    ...unknown('jobs', 'job', view.jobs.keys(), (id) => jobs.some(({ job }) => job?.id === id)),
    ...unknown('current', 'model', view.current ? [view.current] : [], roster.find),
    ...unknown('allowed', 'model', view.allowed, roster.find),
    ...unknown('creator', 'vendor', view.creator, (id) => makers.includes(id)),
    ...picked.map(({ job }) => `The evidence picked for “${job?.name}” is not here, or has no model that you may use.`),
    ...(jobs[0]?.job && view.budget !== undefined
      ? [ignored('budget', 'it limits the cost of a benchmark run, not of a job')]
      : []),
  ];

  // The link says which models have a price of the user's, so that whoever gets it can be told.
  const own = costedModels(report).filter((model) => isOwnRate(assumptions.rateOf(model)));
  const priced = [...new Set([...view.priced, ...own.map(identityOf)])].join();
  const isNoted = priced === view.priced.join();
  useEffect(() => {
    if (!isNoted) amendView({ priced: priced.split(',') });
  }, [isNoted, priced]);
  const lacking = distinct(view.priced.flatMap((id) => roster.find(id) ?? [])).filter(
    (model) => !isOwnRate(assumptions.rateOf(model)) && !own.some((one) => identityOf(one) === identityOf(model)),
  );
  if (lacking.length > 0) {
    notices.push({
      text: `Whoever made this link had their own prices for ${listed(lacking.map(plainName))}. Prices never travel in a link, so your costs, and perhaps the advice, differ from theirs. Ask for their file of prices, and open it under “Prices and assumptions”.`,
      remedy: { label: 'Go on without them', view: (asked) => ({ ...asked, priced: own.map(identityOf) }) },
    });
  }
  return <Notices notices={notices} />;
}

function unknown(parameter: string, noun: string, ids: Iterable<string> = [], find: (id: string) => unknown): string[] {
  const missing = [...ids].filter((id) => !find(id)).map((id) => `“${id}”`);
  return missing.length > 0 ? [ignored(parameter, `there is no ${noun} ${listed(missing, 5, 'or')}`)] : [];
}
