import { type ReactNode, useEffect } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import { ViewButton } from '../../components/page/links.tsx';
import { isOwnRate } from '../../domain/decision/cost.ts';
import type { Decision } from '../../domain/decision/decision.ts';
import { distinct, identityOf } from '../../domain/decision/limits.ts';
import { creatorsOf, slug } from '../../domain/release/release.ts';
import { listed } from '../../text/format.ts';
import { plainName } from '../../text/model-names.ts';
import { Callout } from '../../ui/surfaces.tsx';
import { ignored } from '../../view/link.ts';
import { amendView } from '../../view/store.ts';
import { costedModels } from './Assumptions.tsx';
import type { Roster } from './use-decision.ts';

interface LinkNoticesProps {
  decision: Decision;
  roster: Roster;
  onEdit: () => void;
}

/** What the link asked for in vain, and where its author saw other money. */
export function LinkNotices({ decision, roster, onEdit }: LinkNoticesProps): ReactNode {
  const { view } = useExplorer();
  const { jobs, assumptions } = decision;
  const makers = creatorsOf(roster.models).map(slug);
  const picked = jobs.filter(({ id, deciding }) => view.basis.has(id) && view.basis.get(id) !== deciding?.id);
  const notices = [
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
  const own = costedModels(decision).filter((model) => isOwnRate(assumptions.rateOf(model)));
  const priced = [...new Set([...view.priced, ...own.map(identityOf)])].join();
  const isNoted = priced === view.priced.join();
  useEffect(() => {
    if (!isNoted) amendView({ priced: priced.split(',') });
  }, [isNoted, priced]);
  const lacking = distinct(view.priced.flatMap((id) => roster.find(id) ?? [])).filter(
    (model) => !isOwnRate(assumptions.rateOf(model)) && !own.some((one) => identityOf(one) === identityOf(model)),
  );
  return (
    <>
      {notices.length > 0 && <Callout isCaution>{notices.join(' ')}</Callout>}
      {lacking.length > 0 && (
        <Callout isCaution>
          <p>
            Whoever made this link had their own prices for {listed(lacking.map(plainName))}. Prices never travel in a
            link, so your costs, and perhaps the advice, differ from theirs. Ask them for their file of prices.
          </p>
          <div className="cluster">
            <button type="button" className="text-button" aria-haspopup="dialog" onClick={onEdit}>
              Enter or open prices
            </button>
            <ViewButton change={{ priced: own.map(identityOf) }}>Go on without them</ViewButton>
          </div>
        </Callout>
      )}
    </>
  );
}

function unknown(parameter: string, noun: string, ids: Iterable<string> = [], find: (id: string) => unknown): string[] {
  const missing = [...ids].filter((id) => !find(id)).map((id) => `“${id}”`);
  return missing.length > 0 ? [ignored(parameter, `there is no ${noun} ${listed(missing, 5, 'or')}`)] : [];
}
