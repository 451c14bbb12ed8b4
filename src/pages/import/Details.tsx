import type { ReactNode } from 'react';
import type { Destination } from '../../import/combine/destination.ts';
import type { Plan } from '../../import/combine/plan.ts';
import { grouped, type Issue } from '../../import/issues.ts';
import { counted, listed } from '../../text/format.ts';
import { Disclosure } from '../../ui/surfaces.tsx';
import { Choices, Notes } from './Issues.tsx';
import { ModelList } from './ModelList.tsx';
import { Paged } from './Paged.tsx';

const MOST_SKIPPED_NAMED = 40;

interface DetailsProps {
  plan: Plan;
  destination: Destination;
  skipped: readonly Issue[];
}

/** Everything else that can be seen and set, each behind a line that says what it holds. */
export function Details({ plan, destination, skipped }: DetailsProps): ReactNode {
  const names = plan.results.models.map(({ name }) => name);
  const otherMeasures = plan.measures.slice(1);
  return (
    <div className="import-details">
      {names.length > 0 && (
        <Disclosure summary={line(counted(names.length, 'model'), listed(names))}>
          <ModelList models={plan.models} destination={destination} />
        </Disclosure>
      )}
      {otherMeasures.length > 0 && (
        <Disclosure summary={line('Metrics', 'Choose one for each task')}>
          <Paged items={otherMeasures} noun="tasks" textOf={({ text }) => text}>
            {(shown) => <Choices issues={shown} label="Metrics" />}
          </Paged>
        </Disclosure>
      )}
      {skipped.length > 0 && (
        <Disclosure summary={line('Skipped', listed([...new Set(skipped.flatMap(({ about }) => about ?? []))]))}>
          <Notes issues={grouped(skipped, MOST_SKIPPED_NAMED)} />
        </Disclosure>
      )}
    </div>
  );
}

function line(title: string, content: string): ReactNode {
  return (
    <span>
      {title} <span className="soft">· {content}</span>
    </span>
  );
}
