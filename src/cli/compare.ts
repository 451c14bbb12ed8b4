import { idsOf } from '../domain/collections.ts';
import { comparedModels } from '../domain/comparison/comparison.ts';
import type { Pair } from '../domain/comparison/difference.ts';
import { compareBySubgroup } from '../domain/comparison/subgroups.ts';
import { compareModels } from '../domain/comparison/verdict.ts';
import type { Explorer } from '../explorer/explorer.ts';
import { provenanceOf } from '../explorer/provenance.ts';
import { comparisonSheet, writeComparisonJson } from '../export/comparison.ts';
import { OUTPUT_FORMATS, writeSheet } from '../export/formats.ts';
import { InputError, quoted } from '../import/input-error.ts';
import { listed } from '../text/format.ts';
import { chanceSentence, comparisonHeadline, comparisonReason } from '../text/verdicts.ts';
import { writeLink } from '../view/link.ts';
import type { View } from '../view/view.ts';
import { choice, type Flags } from './arguments.ts';
import type { Notify } from './messages.ts';
import { openView } from './open-view.ts';

/** Apart from 1, which is bad input, so that a pipeline can tell the two apart. */
const WORSE_EXIT_CODE = 2;

export async function compare(
  paths: readonly string[],
  flags: Flags,
  notify: Notify,
): Promise<{ text: string; code: number }> {
  const format = choice('format', flags.format, OUTPUT_FORMATS) ?? 'table';
  const explorer = await openView(paths, flags, notify);
  const { view, selection } = explorer;
  const pair = pairOf(explorer, flags, notify);
  const comparison = compareModels(selection, view, pair);
  const { verdict, differences } = comparison;
  const subgroups = compareBySubgroup(selection, pair);

  const headline = `${comparisonHeadline(pair, comparison)}. ${comparisonReason(comparison)}`;
  const worse = [
    ...differences.flatMap((one) => (one.verdict === 'worse' ? one.benchmark.name : [])),
    ...subgroups.flatMap((one) => (one.comparison.verdict === 'worse' ? `the subgroup ${one.name}` : [])),
  ];
  const findings = [
    worse.length > 0 ? `It is really worse on ${listed(worse, 8)}.` : '',
    chanceSentence(differences.map((one) => one.verdict)),
  ].filter(Boolean);
  const isGate = flags['fail-on-worse'] === true;
  if (format === 'csv' || (isGate && format === 'json')) [headline, ...findings].forEach(notify);
  if (isGate && verdict === 'untested') notify('Nothing could be tested, so --fail-on-worse lets this pass.');

  const link = writeLink({ ...view, page: 'compare', compare: [pair.baseline.id, pair.candidate.id] });
  const { caveats = [], ...stated } = provenanceOf(explorer, link, [pair.baseline, pair.candidate]);
  const provenance = { ...stated, verdict: headline, caveats: [...findings, ...caveats] };
  const text =
    format === 'json'
      ? writeComparisonJson(pair, comparison, subgroups, provenance)
      : writeSheet(format, comparisonSheet(pair, comparison), provenance);
  return { text, code: isGate && verdict === 'worse' ? WORSE_EXIT_CODE : 0 };
}

/** A mistyped id must never give way to another model, and a gate must never guess which model is in use. */
function pairOf({ release, standings, view, asked }: Explorer & { asked: View }, flags: Flags, notify: Notify): Pair {
  const named = asked.compare.slice(0, 2);
  const ids = idsOf(release.models);
  const help = `Name two with --view compare=BASELINE,CANDIDATE, from ${listed(ids, 20)}.`;
  const unknown = named.find((id) => !ids.includes(id));
  if (unknown) throw new InputError(`${release.name} has no model ${quoted(unknown)}. ${help}`);

  const [baseline, candidate] = comparedModels(release, standings, { compare: named, current: view.current });
  if (!baseline || !candidate) throw new InputError('A comparison needs two models, and this view has fewer.');
  if (named.length < 2) {
    if (flags['fail-on-worse']) throw new InputError(`--fail-on-worse must know which model is the baseline. ${help}`);
    notify(`The link does not name both models, so this is ${candidate.name} against ${baseline.name}. ${help}`);
  }
  return { baseline, candidate };
}
