import type { Pair } from '../../domain/comparison/difference.ts';
import type { SubgroupComparison } from '../../domain/comparison/subgroups.ts';
import type { Comparison } from '../../domain/comparison/verdict.ts';
import { ownNames } from '../../export/provenance.ts';
import { listed } from '../../text/format.ts';
import { comparisonHeadline } from '../../text/verdicts.ts';

/** What moving from the baseline to one candidate does. */
export interface Switch extends Pair {
  comparison: Comparison;
  subgroups: SubgroupComparison[];
}

/** For a figure that is exported without the page's headline, or the pickers that mark the user's models. */
export function verdictsOf(switches: Switch[]): { verdict: string } {
  const models = [...new Set(switches.flatMap(({ baseline, candidate }) => [baseline, candidate]))];
  // A plot of several candidates has a key, which marks them.
  const own = ownNames(models).filter((name) => switches.length === 1 || name === models[0]?.name);
  const sentences = switches.map((pair) => `${comparisonHeadline(pair, pair.comparison)}.`);
  if (own.length > 0) sentences.push(`Yours: ${listed(own)}.`);
  return { verdict: sentences.join(' ') };
}
