import type { Bargain, CostBasis } from '../domain/ranking/cost.ts';
import { formatCount, formatDollars } from './format.ts';
import { marked } from './model-names.ts';

export const COST_NAMES: Record<CostBasis, string> = {
  case: 'Measured cost of one case',
  run: 'Cost of one run, at most',
  list: 'List price of a million tokens',
};

/** To two significant figures below ten cents, where rounding to cents would hide the differences. */
export function formatCost(dollars: number | undefined): string {
  return dollars !== undefined && dollars > 0 && dollars < 0.1 ? `$${dollars.toPrecision(2)}` : formatDollars(dollars);
}

export function bargainSentence({ model, leader, ratio }: Bargain, basis: CostBasis): string {
  const rounded = Number(ratio.toPrecision(2));
  const more =
    ratio < 2 ? `${Math.max(1, Math.round((ratio - 1) * 100))}% more` : `about ${formatCount(rounded)} times as much`;
  const what = { case: 'per case', run: 'to run', list: 'per token' }[basis];
  return `${marked(model)} is not significantly worse than ${marked(leader)}, which costs ${more} ${what}.`;
}
