import type { Pair } from '../../domain/comparison/difference.ts';
import type { SubgroupComparison } from '../../domain/comparison/subgroups.ts';
import type { Comparison } from '../../domain/comparison/verdict.ts';
import { shortName } from '../../domain/release/release.ts';
import { ownNames } from '../../export/provenance.ts';
import { listed, sentences } from '../../text/format.ts';
import { comparisonHeadline, headlineOfSeveral } from '../../text/verdicts.ts';

/** What moving from the baseline to one candidate does. */
export interface Switch extends Pair {
  comparison: Comparison;
  subgroups: SubgroupComparison[];
}

export function headlineOf(switches: Switch[]): string {
  const [first] = switches;
  if (!first) return '';
  return switches.length === 1
    ? comparisonHeadline(first, first.comparison)
    : headlineOfSeveral(first.baseline, switches);
}

/** "B against A", or with several candidates "Against A". */
export function titleOf([first, another]: Switch[]): string {
  if (!first) return '';
  return `${another ? 'Against' : `${shortName(first.candidate)} against`} ${shortName(first.baseline)}`;
}

/** For a figure that is exported without the page's headline, or the pickers that mark the user's models. */
export function verdictsOf(switches: Switch[]): { verdict: string } {
  const models = [...new Set(switches.flatMap(({ baseline, candidate }) => [baseline, candidate]))];
  // A plot of several candidates has a key, which marks them.
  const own = ownNames(models).filter((name) => switches.length === 1 || name === models[0]?.name);
  return { verdict: sentences(`${headlineOf(switches)}.`, own.length > 0 && `Yours: ${listed(own)}.`) };
}
