import { idsOf } from '../domain/collections.ts';
import { comparedModels } from '../domain/comparison/comparison.ts';
import type { Pair } from '../domain/comparison/difference.ts';
import { type Gate, gateOf } from '../domain/comparison/gate.ts';
import { raterStudies } from '../domain/comparison/raters.ts';
import { compareBySubgroup } from '../domain/comparison/subgroups.ts';
import { compareModels } from '../domain/comparison/verdict.ts';
import type { Explorer } from '../explorer/explorer.ts';
import { provenanceOf } from '../explorer/provenance.ts';
import { comparisonSheet, writeComparisonJson } from '../export/comparison.ts';
import { writeSheet } from '../export/formats.ts';
import { InputError, quoted } from '../import/input-error.ts';
import { comparisonCaveats, harmFindings } from '../text/comparison-findings.ts';
import { listed, sentences } from '../text/format.ts';
import { gateSentences } from '../text/gate.ts';
import { ratersSentence } from '../text/raters.ts';
import { chanceSentence, comparisonHeadline, comparisonSummary } from '../text/verdicts.ts';
import { writeLink } from '../view/link.ts';
import type { View } from '../view/view.ts';
import type { Flags } from './arguments.ts';
import type { Notify } from './messages.ts';
import { openView } from './open-view.ts';

/** 1 is bad input. */
const EXIT_CODES: Record<Gate['outcome'], number> = { passed: 0, worse: 2, untested: 3 };

export async function compare(
  paths: readonly string[],
  flags: Flags,
  notify: Notify,
): Promise<{ text: string; code: number }> {
  const { format = 'table' } = flags;
  const explorer = await openView(paths, flags, notify);
  const { view, selection } = explorer;
  const pair = pairOf(explorer, flags, notify);
  const comparison = compareModels(selection, view, pair);
  const subgroups = compareBySubgroup(selection, pair);
  const raters = raterStudies(selection.benchmarks, selection.pool);
  const gate = flags['fail-on-worse'] ? gateOf(selection, comparison, subgroups) : undefined;

  const headline = sentences(
    `${comparisonHeadline(comparison)}.`,
    ...harmFindings(comparison),
    comparisonSummary(comparison),
  );
  const worse = comparison.differences
    .filter(({ verdict }) => verdict === 'worse')
    .map(({ benchmark }) => benchmark.name);
  const findings = [
    worse.length > 2 ? `It is significantly worse on ${listed(worse, 8)}.` : '',
    ...comparisonCaveats(selection, comparison, subgroups),
    chanceSentence(comparison.differences.map(({ verdict }) => verdict)),
    ratersSentence(raters),
  ].filter(Boolean);
  if (format === 'csv' || (gate && format === 'json')) [headline, ...findings].forEach(notify);
  if (gate) gateSentences(pair, gate).forEach(notify);

  const link = writeLink({ ...view, page: 'compare', compare: [pair.baseline.id, pair.candidate.id] });
  const { caveats = [], ...stated } = provenanceOf(explorer, link, [pair.baseline, pair.candidate]);
  const provenance = { ...stated, verdict: headline, caveats: [...findings, ...caveats] };
  const text =
    format === 'json'
      ? writeComparisonJson({ pair, comparison, subgroups, raters, gate }, provenance)
      : writeSheet(format, comparisonSheet(pair, comparison), provenance);
  return { text, code: gate ? EXIT_CODES[gate.outcome] : 0 };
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
