import { groups, sum } from 'd3-array';
import { barOn, type Contest } from '../domain/decision/contest.ts';
import { isOwnRate, type Rate } from '../domain/decision/cost.ts';
import type { DecidedJob, Decision } from '../domain/decision/decision.ts';
import { identityOf, isAllowed, type Limits } from '../domain/decision/limits.ts';
import { topOf } from '../domain/ranking/entrants.ts';
import { statusOf } from '../domain/release/availability.ts';
import { averaged, evidenceOf } from '../domain/release/evidence.ts';
import { creatorsOf, type Model, normalized, slug } from '../domain/release/release.ts';
import { figureIn, modelCount } from './decision-figures.ts';
import { counted, formatCount, formatDate, formatRate, formatScore, formatShare, listed, sentences } from './format.ts';
import { agreementSentence, COVERAGE_NAMES, fullName, problemsSentence, unmappedSentence } from './jobs.ts';
import { marked, plainName } from './model-names.ts';

/** What a job's advice rests on, and what that does not show. */
export interface EvidenceReport {
  level: string;
  basis: string | undefined;
  leftOut: string | undefined;
  /** What a committee should hear before it acts. */
  limits: string[];
  others: { contest: Contest; name: string; level: string; agreement: string }[];
}

/** A best score below this point of its scale is called poor. */
const POOR_BELOW = 0.5;

const LEVELS: Record<Contest['level'], string> = {
  own: 'Tested on your own cases.',
  direct: 'Tested directly.',
  proxy: `${COVERAGE_NAMES.proxy}.`,
  none: 'No evidence on a model that may be used.',
  selection: '',
};

export function evidenceFor(job: DecidedJob, decision: Decision, today: string): EvidenceReport {
  const { deciding } = job;
  const others = job.evidence.filter((one) => job.job && one !== deciding && one.standings.length > 0);
  return {
    level: LEVELS[deciding?.level ?? 'none'],
    basis: deciding && basisSentence(deciding, today),
    leftOut: deciding && leftOutSentence(deciding, decision),
    limits: limitsOf(job, decision),
    others: others.map((contest) => ({
      contest,
      name: contest.level === 'own' ? 'Your own results' : fullName(contest.release),
      level: LEVELS[contest.level],
      agreement: agreementWith(contest, deciding),
    })),
  };
}

/** "MedScribe (100 cases), from Vals, October 2026. The results are 2 months old." */
function basisSentence({ release, selection, level, ranked }: Contest, today: string): string {
  const tests = groups(averaged(selection.benchmarks), ({ caseSet, name }) => (level === 'own' && caseSet) || name);
  const names = tests.map(([name, [first]]) => {
    const items = first && ranked[0] && evidenceOf(first, ranked[0].model).items;
    return items && tests.length < 4 ? `${name} (${counted(items, 'case')})` : name;
  });
  const what = tests.length > 4 ? counted(tests.length, 'benchmark') : listed(names);
  if (level === 'own')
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

/** Among the models that may be advised. */
function agreementWith({ ranked }: Contest, deciding: Contest | undefined): string {
  if (!deciding || ranked.length === 0) return 'It has no model that you may use.';
  const name = deciding.level === 'own' ? 'your own results' : deciding.release.suite.name;
  return agreementSentence(ranked, deciding.ranked, name);
}

function limitsOf({ job, deciding, advice, own, sources }: DecidedJob, { assumptions }: Decision): string[] {
  const { candidates } = advice;
  const { source, selection } = deciding ?? {};
  const unchecked = candidates.filter((model) => isUnchecked(model, assumptions.limits)).map(plainName);
  return [
    source?.level === 'proxy' && source.tests[0]?.reason,
    (deciding ? source : sources.find((one) => one.job.gap))?.job.gap,
    source && unmappedSentence(source.release),
    source?.filteredOut.length && `Your filters leave out ${listed(source.filteredOut.map(({ name }) => name))}.`,
    own && own !== deciding && own.ranked.length < 2 && whySetAside(own),
    deciding && job && unevenWeights(deciding),
    deciding && poorBest(deciding),
    selection && problemsSentence([...candidates, ...selection.benchmarks]),
    selection?.benchmarks.every(({ grader }) => grader === 'jury') &&
      'Language models, not clinicians, rated the answers.',
    ...priceChanges(candidates, assumptions.rateOf),
    unchecked.length > 0 &&
      `We do not know the maker or licence of ${listed(unchecked)}: check it against your limits.`,
  ].filter((sentence): sentence is string => Boolean(sentence));
}

function whySetAside({ standings, ranked }: Contest): string {
  const unusable = standings.filter((one) => !ranked.includes(one));
  const names =
    unusable.length > 0
      ? ` You cannot use ${listed(
          unusable.map(({ model }) => marked(model)),
          3,
          'or',
        )}.`
      : '';
  return `Your own results compare fewer than two models that you may use.${names}`;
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
function unevenWeights({ selection: { benchmarks, weights } }: Contest): string | false {
  const total = sum(weights);
  const shares = benchmarks.map(({ name }, index) => `${name} ${formatShare((weights[index] ?? 0) / total)}`);
  return new Set(weights).size > 1 && `Your weights divide it unevenly: ${listed(shares, 8)}.`;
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

/** "OpenAI and Meta; open weights only". `known` are the models that the limits can name. */
export function limitsInWords({ makers, named, openWeightsOnly }: Limits, known: readonly Model[], most = 8): string {
  const vendors = creatorsOf(known).filter((name) => makers?.includes(slug(name)));
  const models = (named ?? []).flatMap((id) => known.find((model) => identityOf(model) === id) ?? []).map(plainName);
  const who = (makers ?? named) ? listed([...vendors, ...models], most) || 'none' : 'any vendor';
  return `${who}${openWeightsOnly ? ', open weights only' : ''}`;
}

/** How many of a contest's models are left out, and the best of them if it scores above every candidate. */
function leftOutSentence(contest: Contest, { assumptions: { limits } }: Decision): string | undefined {
  const { standings, ranked, barred } = contest;
  const tested = modelCount(contest, standings);
  const count = tested - modelCount(contest, ranked) - barred.length;
  if (count <= 0) return undefined;
  const opening = `Of the ${formatCount(tested)} models tested, ${formatCount(count)} ${count > 1 ? 'are' : 'is'} outside your limits or not known to be available.`;
  const [top] = standings;
  if (!top || top.rank === ranked[0]?.rank || barOn(barred, top.model)) return opening;
  const isUnknown = statusOf(top.model) === 'unknown' && isAllowed(top.model, limits);
  const way = isUnknown ? ' If you can get it, name it among the models allowed.' : '';
  const { format, of } = figureIn(contest);
  return `${opening} The highest score of all is ${format(of(top))}, by ${marked(top.model)}.${way}`;
}
