import type { Advice } from '../domain/decision/advice.ts';
import type { DecidedJob, Decision } from '../domain/decision/decision.ts';
import { modelsOf } from '../domain/ranking/standings.ts';
import { averaged, evidenceOf } from '../domain/release/evidence.ts';
import { type Benchmark, scoreOf } from '../domain/release/release.ts';
import {
  type Block,
  type Brief,
  type BriefSection,
  briefOf,
  harmSections,
  modelsSection,
  NOT_OUTCOMES,
  note,
  type Setting,
  text,
  withScales,
} from './brief.ts';
import { costBlocks, costSentence } from './brief-costs.ts';
import {
  adviceInWords,
  adviceReason,
  costInWords,
  decisionHeadline,
  GROUND_NAMES,
  gapInWords,
  groundOf,
  leadInWords,
  points,
  publishedReason,
  scoreIn,
} from './decision.ts';
import { decisionCautions } from './decision-cautions.ts';
import { fallbackSentence, shutdownWarning, validationSentence } from './decision-next-steps.ts';
import { capitalized, counted, formatCount, formatScore, formatShare, listed } from './format.ts';
import { unmappedSentence } from './jobs.ts';
import { marked, plainName } from './model-names.ts';

export function jobsBrief(decision: Decision, setting: Setting, isMapped: boolean): Brief {
  const { jobs, overall, assumptions } = decision;
  const names = jobs.map(({ evidence }) => `“${evidence.job.name}”`);
  const contests = jobs.flatMap(({ own, published }) => [own ?? [], published ?? []].flat());
  const unscored = [
    ...new Set(jobs.flatMap(({ deciding, own, published }) => (deciding ?? own ?? published)?.unscored ?? [])),
  ];
  const allowed = new Set(assumptions.allowed);
  // A model that no job could rank was left out, and is not also listed as considered.
  const rankedIn = new Set(decision.ranked.flatMap(({ deciding }) => deciding?.selection.pool ?? []));
  const lacking = new Set(unscored);
  const barred = new Set(modelsOf(contests.flatMap((contest) => contest.barred)));
  const considered = assumptions.allowed.filter(
    (model) => rankedIn.has(model) || !(lacking.has(model) || barred.has(model)),
  );
  const benchmarks = [...new Set(contests.flatMap(({ selection }) => selection.benchmarks))];
  const unmapped = isMapped && unmappedSentence(jobs[0]?.evidence.unmapped ?? []);
  const sections: BriefSection[] = [
    {
      heading: 'Recommendation',
      blocks: [
        { kind: 'headline', text: `${decisionHeadline(decision, isMapped)}.` },
        ...(overall
          ? [
              text(`${adviceReason(overall, decision)} ${shutdownWarning(overall.model)}`.trim()),
              text(costSentence(decision, overall), 'Cost'),
              text(fallbackSentence(overall, decision), 'Fallback'),
            ]
          : [text('These results support no one model, and no fallback.')]),
      ],
    },
    ...harmSections(benchmarks, assumptions.allowed),
    {
      heading: jobs.length > 1 ? 'Job by job' : 'The evidence',
      blocks: [
        {
          kind: 'table',
          columns: ['Job', 'Highest score', 'Cheapest contender', 'Advice'],
          rows: jobs.map((job) => [`${job.evidence.job.name}. ${groundOf(job, isMapped)}`, ...adviceCells(job)]),
        },
        ...(benchmarks.length > 0 ? [note(keyTo(benchmarks, assumptions.margin))] : []),
      ],
    },
    {
      heading: decision.ranked.length > 1 ? 'Cost a month, and what one model gives up' : 'Cost a month',
      blocks: costBlocks(decision),
    },
    {
      heading: 'What was not tested',
      blocks: [
        {
          kind: 'list',
          items: [
            ...jobs.map((job) => `${job.evidence.job.name}: ${untestedIn(job, isMapped)}`),
            ...(unmapped ? [unmapped] : []),
            ...decisionCautions(decision),
            `${NOT_OUTCOMES}${isMapped ? ' A language model, not a clinician, matched the published benchmarks to the jobs.' : ''}`,
          ],
        },
      ],
    },
    { heading: 'Local results', blocks: localBlocks(jobs) },
    {
      heading: 'Validation to do next',
      blocks: [text(`${validationSentence(decision)} ${validationBasis(decision)}`)],
    },
    modelsSection(setting, considered, [
      ['Not allowed, or not known to be', setting.pool.filter((model) => !allowed.has(model))],
      ['Ruled out for harm', [...barred]],
      ['Left out of a job for want of its scores', unscored],
    ]),
  ];
  return briefOf(
    setting,
    `Which model should we use for ${names.length > 3 ? `these ${names.length} jobs` : listed(names)}?`,
    sections,
  );
}

/** A direct test is named under the table, so only its gap is told here. */
function untestedIn(job: DecidedJob, isMapped: boolean): string {
  const {
    level,
    job: { gap },
  } = job.evidence;
  if (job.own && !isMapped) return 'Only the local cases test it.';
  const reason =
    level === 'direct' && gap
      ? gap
      : publishedReason({ ...job, evidence: { ...job.evidence, unmapped: [] } }, isMapped);
  return job.own ? `${reason} That is said of the published benchmarks, not of the local cases.` : reason;
}

function adviceCells({ advice, costOf, own, published }: DecidedJob): string[] {
  if (!advice)
    return [own || published ? 'No allowed model has results' : 'None named', 'None named', 'Run your own cases'];
  const { leader, cheapest, contest, status } = advice;
  const cheap = cheapest?.gap ? `${marked(cheapest.model)}: ${gapInWords(cheapest.gap)}` : 'The same model';
  return [
    `${marked(leader)}, ${scoreIn(contest, leader)}: ${leadInWords(advice, 2)}`,
    cheapest
      ? `${cheap}. ${capitalized(costInWords(costOf(cheapest.model)))}`
      : typeof status === 'string'
        ? 'Not checked'
        : 'Costs unknown',
    adviceInWords(advice),
  ];
}

function keyTo(benchmarks: readonly Benchmark[], margin: number): string {
  return [
    'Scores run from 0, the worst that a test’s scale allows, to 100, the best; a point is one of those hundred.',
    'A proxy tests something near the work. A contender is a model that cannot be ruled out as the best.',
    'A significant gap is larger than chance would explain, and “could be up to” is the far end of its 95% interval, allowing for noise and, among six or more tests, for the choice of them.',
    `Your margin, ${points(margin)}, is the smallest difference taken to matter.`,
    `Tests: ${withScales(benchmarks)}.`,
  ].join(' ');
}

const MOST_LOCAL = 4;

function localBlocks(jobs: readonly DecidedJob[]): Block[] {
  const items = jobs.flatMap(({ evidence, own, deciding, beside }) => {
    if (!own) return [];
    const models = modelsOf([...own.ranked, ...own.barred].slice(0, MOST_LOCAL));
    const unnamed = own.ranked.length + own.barred.length - MOST_LOCAL;
    const results = averaged(own.selection.benchmarks).map((benchmark) => {
      const scores = models.map((model) => {
        const { items } = evidenceOf(benchmark, model);
        return `${plainName(model)} ${formatScore(benchmark, scoreOf(benchmark, model))}${items ? ` on ${counted(items, 'case')}` : ''}`;
      });
      const more = unnamed > 0 ? `, and ${formatCount(unnamed)} more` : '';
      return `${withScales([benchmark])}: ${scores.join(', ') || 'no allowed model has every score'}${more}`;
    });
    const role =
      deciding === own
        ? `The advice rests on these.${beside ? ` ${besideSentence(beside)}` : ''}`
        : 'They compare no two allowed models, so the advice does not rest on them.';
    return `${evidence.job.name}. ${listed(results, MOST_LOCAL)}. ${role}`;
  });
  return [
    items.length > 0
      ? { kind: 'list', items }
      : text('None is tied to these jobs, so the advice rests on other people’s cases.'),
  ];
}

function besideSentence(advice: Advice): string {
  return `In the published results (${GROUND_NAMES[advice.contest.ground].toLowerCase()}), ${marked(advice.leader)} scores highest: ${leadInWords(advice)}.`;
}

function validationBasis({ jobs, assumptions }: Decision): string {
  const piloted = jobs.filter(({ validation }) => validation.pilot).length;
  const assumed = `pass-or-fail ratings, one case a patient, and that in ${formatShare(assumptions.disagreement)} of cases one model passes and the other fails`;
  if (piloted === 0) return `It assumes ${assumed}.`;
  return `It uses how much the difference varied in the local results${piloted < jobs.length ? `, and elsewhere assumes ${assumed}` : ''}.`;
}
