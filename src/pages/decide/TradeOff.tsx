import type { ReactNode } from 'react';
import { headToHead } from '../../domain/comparison.ts';
import { counted, formatFigure, ordinal } from '../../domain/format.ts';
import { shortName } from '../../domain/release.ts';
import type { Shortlist } from '../../domain/shortlist.ts';
import { figureOf } from '../../domain/standings.ts';
import { MEASURE_NAMES } from '../../domain/words.ts';
import { linkTo, useExplorer } from '../../parts/explorer.ts';
import { onPage } from '../../view/view.ts';

interface TradeOffProps {
  shortlist: Shortlist;
  isLimited: boolean;
  scope: string;
}

/** What the limits give up against the best model without them. */
export function TradeOff({ shortlist: { candidates, best }, isLimited, scope }: TradeOffProps): ReactNode {
  const { view, criteria, selection } = useExplorer();
  const [choice] = candidates;
  if (!best) return null;
  if (!choice) return `Without them, ${shortName(best.model)} ranks first on ${scope}.`;
  if (choice.rank === 1) {
    return (
      <>
        {isLimited && <strong>Your limits give up nothing. </strong>}
        It is first among {counted(selection.pool.length, 'model')} on {scope}.
      </>
    );
  }
  const [ours = 0, theirs = 0] = [figureOf(choice, criteria.rank), figureOf(best, criteria.rank)];
  const { wins, ties, losses } = headToHead(selection.benchmarks, choice.model, best.model);
  return (
    <>
      <strong>
        Your limits give up {formatFigure(theirs - ours)} of {MEASURE_NAMES[criteria.rank].toLowerCase()}.
      </strong>{' '}
      On {scope}, {shortName(choice.model)} is {ordinal(choice.rank ?? 0)} at {formatFigure(ours)} and{' '}
      {shortName(best.model)} first at {formatFigure(theirs)}, scoring better on {losses} of {wins + ties + losses}.{' '}
      <a
        className="screen-only"
        href={linkTo(view, { ...onPage('compare'), compare: [best.model.id, choice.model.id] })}
      >
        See what gets worse
      </a>
    </>
  );
}
