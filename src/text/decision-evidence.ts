import { groups, sum } from 'd3-array';
import { harmCount, safetyCriteria } from '../domain/comparison/harm.ts';
import { sharedLeaders } from '../domain/coverage/across.ts';
import type { Advice } from '../domain/decision/advice.ts';
import { barOn, type Contest, entryOf } from '../domain/decision/contest.ts';
import { isOwnRate, type Rate } from '../domain/decision/cost.ts';
import type { DecidedJob, Decision } from '../domain/decision/decision.ts';
import { identityOf, isAllowed, type Limits } from '../domain/decision/limits.ts';
import type { Evidence } from '../domain/decision/plan.ts';
import { topOf } from '../domain/ranking/entrants.ts';
import { statusOf } from '../domain/release/availability.ts';
import { averaged, evidenceOf } from '../domain/release/evidence.ts';
import { creatorsOf, type Model, normalized, slug } from '../domain/release/release.ts';
import { countOf, modelCount, scoreIn } from './decision-figures.ts';
import {
  counted,
  decapitalized,
  formatCount,
  formatDate,
  formatRate,
  formatScore,
  formatShare,
  listed,
  sentences,
} from './format.ts';
import { barredSentences, excessHarmSentence, harmClause } from './harms.ts';
import { agreementSentence, COVERAGE_NAMES, fullName, LEVEL_NAMES, unmappedSentence } from './jobs.ts';
import { marked, plainName } from './model-names.ts';

// What the advice rests on, what it does not show, and what to do next.

/** A best score below this point of its scale is called poor. */
const POOR_BELOW = 0.5;

export function evidenceName({ contest: { ground, release } }: Evidence): string {
  return ground === 'own' ? 'Your own results' : fullName(release);
}

/** Undefined for the view's own selection, which nobody has matched to a job. */
export function levelOf({ source, contest }: Evidence): string | undefined {
  if (contest.ground === 'own') return 'Tested on your own cases';
  return source && (source.level === 'proxy' ? COVERAGE_NAMES.proxy : LEVEL_NAMES.direct);
}

/** "MedScribe (100 cases), from Vals, October 2026. The results are 2 months old." */
export function basisSentence({ release, selection, ground, ranked }: Contest, today: string): string {
  const tests = groups(averaged(selection.benchmarks), ({ caseSet, name }) => (ground === 'own' && caseSet) || name);
  const names = tests.map(([name, [first]]) => {
    const items = first && ranked[0] && evidenceOf(first, ranked[0].model).items;
    return items && tests.length < 4 ? `${name} (${counted(items, 'case')})` : name;
  });
  const what = tests.length > 4 ? counted(tests.length, 'benchmark') : listed(names);
  if (ground === 'own')
    return `${what}${release.source || !release.date ? '' : `, imported on ${formatDate(release.date)}`}.`;
  const { date, fetched } = release;
  const age = date && `The results were last updated on ${formatDate(date)}${ageInWords(date, today)}.`;
  return sentences(
    `${what}, from ${fullName(release)}.`,
    age,
    fetched && `They were fetched on ${formatDate(fetched.on)}.`,
  );
}

function ageInWords(date: string, today: string): string {
  const [year = 0, month] = date.split('-').map(Number);
  const [thisYear = 0, thisMonth = 0] = today.split('-').map(Number);
  const months = month === undefined ? -1 : (thisYear - year) * 12 + thisMonth - month;
  return months > 0 ? `, ${counted(months, 'month')} ago` : '';
}

/** Whether other evidence agrees with what the advice rests on, among the models that may be advised. */
export function agreementWith({ contest }: Evidence, deciding: Evidence | undefined): string {
  if (contest.ranked.length === 0) return 'It has no model that you may use.';
  const lead = deciding?.contest;
  if (!lead) return '';
  const release =
    lead.ground === 'own'
      ? { ...lead.release, suite: { ...lead.release.suite, name: 'your own results' } }
      : lead.release;
  return agreementSentence(sharedLeaders(lead.ranked, contest.ranked), release);
}

/** Who is ruled out for harm, and what is known of the candidates' own. Undefined where no harm was counted. */
export function harmSentences({ advice, own }: DecidedJob): string | undefined {
  const rated = own ?? advice.contest;
  const bars = advice.contest?.barred ?? [];
  const criteria = safetyCriteria(rated?.selection.benchmarks ?? []);
  const rest = rated && criteria.length > 0 ? rated.selection.pool : [];
  const [first, ...others] = [advice.model ?? [], advice.candidates]
    .flat()
    .flatMap((one) => (rated && entryOf(rated, one)) ?? []);
  const told = new Set([...bars, ...advice.harms].map(({ criterion }) => criterion.name));
  const counts = criteria
    .filter((criterion) => !told.has(criterion.name) && first && harmCount(criterion, first))
    .map((criterion) => `${harmClause(criterion, first as Model, [...new Set(others)])}.`);
  const excess = advice.harms.map((harm) => excessHarmSentence(harm));
  const isPooled = [...bars, ...advice.harms].some(({ criterion }) =>
    criterion.benchmarks.some((one) => !rated?.selection.benchmarks.includes(one)),
  );
  const scope = isPooled && 'These counts include the cases of other work that you tested.';
  return sentences(barredSentences(bars, rest), ...excess, scope, ...counts) || undefined;
}

export const NO_HARM_COUNT = 'Nothing in this evidence counts harmful errors, so no model is shown to be safe.';

/** What a committee should hear before it acts on a job's advice. */
export function limitsOf(job: DecidedJob, { assumptions }: Decision): string[] {
  const { deciding, advice, own, sources } = job;
  const { contest, source } = deciding ?? {};
  const gap = (deciding ? source : sources.find((one) => one.job.gap))?.job.gap;
  const unchecked = advice.candidates.filter((model) => isUnchecked(model, assumptions.limits)).map(plainName);
  return [
    source?.level === 'proxy' && source.counted[0]?.reason,
    gap,
    source && unmappedSentence(source.unmapped),
    source?.filteredOut.length &&
      `Your filters leave out ${listed(source.filteredOut.map((one) => one.benchmark.name))}.`,
    own &&
      own !== contest &&
      own.ranked.length < 2 &&
      'Your own results compare fewer than two models that you may use.',
    ...(contest ? [unevenWeights(job, contest), poorBest(contest), knownProblems(contest, advice)] : []),
    contest?.selection.benchmarks.every(({ grader }) => grader === 'jury') &&
      'Language models, not clinicians, rated the answers.',
    ...priceChanges(advice.candidates, assumptions.rateOf),
    unchecked.length > 0 &&
      `We do not know the maker or licence of ${listed(unchecked)}: check it against your limits.`,
  ].filter((sentence): sentence is string => typeof sentence === 'string' && sentence !== '');
}

/** A vendor often changes several models' prices alike, which is said once. */
function priceChanges(models: readonly Model[], rateOf: (model: Model) => Rate): string[] {
  const changes = models.flatMap((model) => {
    const { list } = rateOf(model);
    if (!list?.next || isOwnRate(rateOf(model))) return [];
    const [now, then] = [list, list.next].map(
      ({ input, output }) => `${formatRate(input)} in and ${formatRate(output)} out`,
    );
    return { name: plainName(model), change: `on ${formatDate(list.next.from)} from ${now} to ${then}` };
  });
  return groups(changes, ({ change }) => change).map(
    ([change, alike]) =>
      `The price of ${listed(alike.map(({ name }) => name))} goes ${change}, which these costs leave out.`,
  );
}

function isUnchecked({ creator, openWeights }: Model, { makers, openWeightsOnly }: Limits): boolean {
  return (makers !== undefined && creator === undefined) || (openWeightsOnly && openWeights === undefined);
}

/** The view's weights also apply within a job, and must not do so unseen. */
function unevenWeights({ job }: DecidedJob, { selection: { benchmarks, weights } }: Contest): string | false {
  const total = sum(weights);
  const shares = benchmarks.map(({ name }, index) => `${name} ${formatShare((weights[index] ?? 0) / total)}`);
  return job !== undefined && new Set(weights).size > 1 && `Your weights divide it unevenly: ${listed(shares, 8)}.`;
}

/** Of every model that was tested, since it is said of the benchmark. Half of a scale means nothing without the metric. */
function poorBest({ release, selection }: Contest): string | false {
  const poor = averaged(selection.benchmarks).flatMap((benchmark) => {
    const { best } = topOf(benchmark, release.models);
    const isKnown = benchmark.metric ?? benchmark.importedFrom;
    const isPoor = isKnown && (normalized(benchmark, best) ?? 1) < POOR_BELOW;
    return isPoor
      ? `${formatScore(benchmark, best)} on ${benchmark.name} (${benchmark.scale?.min} to ${benchmark.scale?.max})`
      : [];
  });
  return (
    poor.length > 0 &&
    `Even the best of all the models tested scores only ${listed(poor, 3)}${poor.length === averaged(selection.benchmarks).length ? ', so perhaps none is ready for this work' : ''}.`
  );
}

function knownProblems({ selection }: Contest, { candidates }: Advice): string | false {
  const problems = [...candidates, ...selection.benchmarks].flatMap(({ name, problems = [] }) =>
    problems.map(({ title }) => ({ name, title })),
  );
  const kinds = groups(problems, ({ title }) => title).map(([title, found]) => {
    const names = found.map(({ name }) => name);
    return `${decapitalized(title)} (${listed(names, 3)})`;
  });
  return kinds.length > 0 && `Known problems: ${listed(kinds, 5)}.`;
}

export function nextStep({ advice, pilot }: DecidedJob, { assumptions: { margin } }: Decision): string {
  const { action, reason, model, contest } = advice;
  if (!model) return 'Widen your limits.';
  if (reason === 'harmful')
    return 'Have clinicians read the harmful answers, then test again with another prompt or model.';
  if (action !== 'test' && contest?.ground === 'own')
    return `Have clinicians check the work of ${plainName(model)} in use, and test again when the model or its prompt changes.`;
  const opening =
    action === 'choose'
      ? `Before you go live, check ${plainName(model)} on your own cases:`
      : action === 'keep'
        ? 'To be sure, test on your own cases:'
        : 'Run each model on the same cases, and';
  const size = pilot.isFromResults
    ? `Going by your results, about ${countOf(pilot.cases)} cases in all`
    : `About ${countOf(pilot.cases)} pass-or-fail cases`;
  return `${opening} have clinicians rate the answers blind, with a question on harm. ${size} give an 80% chance of detecting a difference of ${Number((margin * 100).toFixed(1))} points in 100; fewer can detect only a larger one.`;
}

/** "OpenAI and Meta; open weights only". `known` are the models that the limits can name. */
export function limitsInWords({ makers, named, openWeightsOnly }: Limits, known: readonly Model[], most = 8): string {
  const vendors = creatorsOf(known).filter((name) => makers?.includes(slug(name)));
  const models = (named ?? []).flatMap((id) => known.find((model) => identityOf(model) === id) ?? []).map(plainName);
  const who = (makers ?? named) ? listed([...vendors, ...models], most) || 'none' : 'any vendor';
  return `${who}${openWeightsOnly ? ', open weights only' : ''}`;
}

/** How many of a contest's models are left out, and the best of them if it scores above every candidate. */
export function leftOutSentence(contest: Contest, { assumptions: { limits } }: Decision): string | false {
  const { standings, ranked, barred } = contest;
  const tested = modelCount(contest, standings);
  const count = tested - modelCount(contest, ranked) - barred.length;
  if (count <= 0) return false;
  const opening = `Of the ${formatCount(tested)} models tested, ${formatCount(count)} ${count > 1 ? 'are' : 'is'} outside your limits or not known to be available.`;
  const [top] = standings;
  if (!top || top.rank === ranked[0]?.rank || barOn(barred, top.model)) return opening;
  const isUnknown = statusOf(top.model) === 'unknown' && isAllowed(top.model, limits);
  const way = isUnknown ? ' If you can get it, name it among the models allowed.' : '';
  return `${opening} The highest score of all is ${scoreIn(contest, top.model)}, by ${marked(top.model)}.${way}`;
}
