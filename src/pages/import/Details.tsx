import type { ReactNode } from 'react';
import type { Destination } from '../../import/combine/destination.ts';
import { byReason, type Plan } from '../../import/combine/plan.ts';
import type { Skipped } from '../../import/observations.ts';
import { capitalized, counted, listed } from '../../text/format.ts';
import { Disclosure } from '../../ui/surfaces.tsx';
import { MeasureRow } from './Checks.tsx';
import { ModelList } from './ModelList.tsx';
import { Paged } from './Paged.tsx';

const MOST_SKIPPED_NAMED = 40;

interface DetailsProps {
  plan: Plan;
  destination: Destination;
  /** What the readers passed over. */
  unread: readonly Skipped[];
}

/** Everything else that can be seen and set, each behind a line that says what it holds. */
export function Details({ plan, destination: { release, joins }, unread }: DetailsProps): ReactNode {
  const { models } = plan.results;
  const otherMeasures = plan.alternatives.slice(1);
  const skipped = byReason([...plan.skipped, ...unread]);
  return (
    <div className="import-details">
      {models.length > 0 && (
        <Disclosure summary={line(counted(models.length, 'model'), namesOf(models))}>
          <ModelList {...{ models: plan.models, release, joins }} />
        </Disclosure>
      )}
      {otherMeasures.length > 0 && (
        <Disclosure summary={line('Metrics', 'Choose one for each task')}>
          <Paged items={otherMeasures} noun="tasks" textOf={({ subject }) => subject}>
            {(shown) => (
              <ul className="ruled-list import-checks">
                {shown.map((alternative) => (
                  <MeasureRow key={alternative.key} alternative={alternative} />
                ))}
              </ul>
            )}
          </Paged>
        </Disclosure>
      )}
      {skipped.length > 0 && (
        <Disclosure summary={line('Skipped', listed(skipped.flatMap(({ what }) => what)))}>
          <ul className="ruled-list import-skipped">
            {skipped.map(({ why, what }) => (
              <li key={why}>
                <span>{listed(what, MOST_SKIPPED_NAMED)}</span> <span className="soft">{capitalized(why)}</span>
              </li>
            ))}
          </ul>
        </Disclosure>
      )}
    </div>
  );
}

function line(title: string, content: string): ReactNode {
  return (
    <span>
      {title} <span className="soft">{content && `· ${content}`}</span>
    </span>
  );
}

function namesOf(items: readonly { name: string }[]): string {
  return listed(items.map(({ name }) => name));
}
