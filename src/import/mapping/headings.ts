import { loose, nameKey } from '../names.ts';

/** Within each list, the earlier heading is preferred. */
const ROLES = {
  model:
    'model modelname modeladapter models llm modelid modelnameorpath modeldeployment llmname languagemodel system systemname checkpoint modèle modell modelo modello модель 模型 模型名称 モデル 모델',
  /** These name a table's rows only where no column is headed as models or benchmarks. */
  method: 'method methods approach agent',
  benchmark:
    'benchmark benchmarkname benchmarks task taskname tasks dataset datasetname scenario rungroup eval benchmarkid 数据集 任务',
  /** Benchmarks too, but only over names: a column of scores may have this heading. */
  test: 'test testname tests testset',
  score: 'score value result metricvalue metricscore scores',
  metric: 'metric metricname measure',
  scale: 'scale range',
  min: 'scalemin minscore metricminscore',
  max: 'scalemax maxscore metricmaxscore',
  direction: 'direction better',
  lowerIsBetter: 'lowerisbetter metriclowerisbetter',
  higherIsBetter: 'higherisbetter metrichigherisbetter',
  category: 'category tasktype group taskgroup testgroup domain area',
  access: 'access',
  items:
    'items samples instances samplesnumber n nitems numitems nsamples numsamples samplesize nexamples numexamples nquestions numquestions ncases numcases totalcount',
  shots: 'shots shot nshot nshots numshots numfewshot fewshot kshot',
  creator: 'creator maker organization organisation org developer company',
  openWeights: 'openweights openweight opensource open weights',
  item: 'item itemid caseid questionid qid sampleid docid instanceid exampleid noteid encounterid testcase case itemno itemnumber caseno casenumber recordid vignette cas caso fallnr',
  /** These may as well number the rows of a summary. */
  maybeItem: 'id uid q questionno questionnumber fall sample example instance encounter idx index',
  itemScore: 'score correct iscorrect rating pass passed passfail grade result outcome verdict value correctness',
  rater:
    'rater raterid reviewer reviewerid annotator annotatorid grader judge clinician evaluator évaluateur evaluador bewerter',
  criterion: 'criterion criteria dimension aspect',
  epoch: 'epoch repeat repetition replicate trial attempt seed run runid',
  patient: 'patient patientid mrn subjectid personid cluster clusterid',
  subgroup: 'subgroup stratum cohort slice',
  prompt: 'prompt question input questiontext prompttext query',
  answer: 'answer response output completion prediction modelanswer modelresponse modeloutput',
  reference: 'reference target gold expected referenceanswer correctanswer goldanswer groundtruth ideal',
  reason: 'reason reasons rationale explanation justification reasoning comment comments notes note',
};
export type Role = keyof typeof ROLES;

const AGGREGATE =
  /^((mean|average|avg\.?|macro|micro|weighted|overall|total|median)[ _-]?)+(score|accuracy|acc|rank|all)?$|win[ _-]?(rate|sd)|^(macro[ _-]?)?(sd|std|stdev)$/;

const DESCRIPTIVE =
  /^(#|no\.?|id|row|index|unnamed: ?\d+|rank|rank range|position|place|year|seed|version|notes?|comments?|source|url|licen[cs]e|creator|organi[sz]ation|provider|developer|type|size|model (size|type|family)|#? ?param(eter)?s([ _][bm])?|p[ _-]?values?|context( length| window)?|n|(n|num)?[ _-]?(items|samples|examples|instances|questions)|sample[ _-]size|n?[ _-]?shots?|temperature|threshold|cut-?off|scored|benchmarks scored|truncated)$|^(release )?date\b|(^| - )# |(^|[ _-])(cost|price|latency|inference time|runtime|truncated)$|_version$/;

/** How uncertain a score is, alone or after the score's name: "Triage SD", "triage_ci_low", "Triage (95% CI)". */
const SPREAD =
  /(^|[ _(-])(sd|std|st(d[ _.]*)?dev|std[ _.]*err(or)?|standard[ _](deviation|error)|ci(95)?([ _-](lo|low|lower|hi|high|upper))?)\)?$/;

/** The positions of the headings that can play a role, the preferred first. */
export function headingPositions(headings: readonly string[], role: Role): number[] {
  const keys = headings.map(loose);
  return ROLES[role].split(' ').flatMap((word) => keys.flatMap((key, index) => (key === word ? [index] : [])));
}

export function hasRole(heading: string, ...roles: Role[]): boolean {
  const key = ` ${loose(heading)} `;
  return roles.some((role) => ` ${ROLES[role]} `.includes(key));
}

/** What stands under such a heading may be a patient's, and is never kept or quoted. */
export function isConfidential(heading: string): boolean {
  return hasRole(heading, 'patient', 'prompt', 'answer', 'reference', 'reason');
}

const METRIC =
  /^((macro|micro|weighted|balanced|top\d|avg|mean)?(acc(uracy|norm)?|f1(score)?|prec(ision)?|rec(all)?)(macro|micro)?|p|r|em|exactmatch|sens(itivity)?|spec(ificity)?|[pn]pv|au(ro|pr)?c|mcc|kappa|rouge\w{0,4}|r[12l]|bleu\d?|meteor|bertscore|mrr|ndcg\d*|pass\d+|ece|brier|mae|r?mse|wer|ppl|perplexity|(jury)?score|value|result)$/;

/** A way to score, rather than a thing that is scored. */
export function isMetric(label: string): boolean {
  return METRIC.test(loose(withoutUnit(label)));
}

/** A way to run a test. */
export function namesCondition(label: string): boolean {
  return /(\d|zero|one|few|five)[ _-]?shots?\b|^(cot|chain.of.thought|direct|rag|dev|val(idation)?|test|before|after|with(out)? .*|w\/.*)$/i.test(
    label,
  );
}

/** A figure computed from the others. */
export function isAggregate(label: string): boolean {
  return AGGREGATE.test(withoutUnit(label));
}

export function isWinRate(label: string): boolean {
  return /^(mean)?winrate$/.test(loose(label));
}

/** A fact about a model or a run, rather than a measure of its answers. */
export function isDescriptive(label: string): boolean {
  return DESCRIPTIVE.test(withoutUnit(label)) || isSpread(label);
}

/** The unit of a time, a price or an amount of memory. Capitals count, since "S" may be a test's small edition. */
const UNIT = '(?:m?s|secs?|seconds|[MG]i?B|[mg]b|USD|usd|\\$|tok(?:ens)?/s)';
const ONLY_UNIT = new RegExp(`^\\(?${UNIT}\\)?$`);
const EXPENSE = new RegExp(`[_(]${UNIT}(?:\\)|$| [(↑↓])|^(?:USD|usd|\\$|[Cc]ost|[Pp]rice)[ _/]`);

export function isUnit(label: string): boolean {
  return ONLY_UNIT.test(label);
}

/** It names a time, a price or an amount of memory. */
export function namesExpense(label: string): boolean {
  return EXPENSE.test(label);
}

/** Such as "Δ" or "Gain". A model may have such a name too, so the numbers must agree. */
export function soundsLikeDifference(label: string): boolean {
  return /Δ|∆|(^|[^a-z])(delta|diff|difference|gap|gain|drop|change|improvement)([^a-z]|$)/i.test(label);
}

export function isSpread(label: string): boolean {
  return SPREAD.test(nameKey(label)) || SPREAD.test(withoutUnit(label));
}

function withoutUnit(label: string): string {
  return nameKey(label).replace(/ ?(\([^()]*\)|[%↑↓]+)$/u, '');
}

export interface ParsedLabel {
  name: string;
  metric?: string;
  subset?: string;
}

const MOST_SPLITS = 6;

/** The ways to read a heading such as "Name - Metric", "Name (Metric)" or "name,subset=part", the most literal first. */
export function parseLabel(label: string): ParsedLabel[] {
  const text = label.replace(/ ?(\(%\)|[%↑↓])$/, '');
  const readings: ParsedLabel[] = [{ name: text }];
  const [, whole, subset] = /^([^,:]+)[,:] ?(\w+=.+)$/.exec(text) ?? [];
  if (whole) readings.push({ name: whole, subset });
  for (const { 0: mark, index } of [...text.matchAll(/ [-–—] |: | \(/g)].slice(0, MOST_SPLITS).reverse()) {
    const rest = text.slice(index + mark.length);
    readings.push({ name: text.slice(0, index), metric: mark === ' (' ? rest.replace(/\)$/, '') : rest });
  }
  return readings;
}

/** What is left of a heading that a web page cut short, or undefined if it is whole. */
export function truncatedStart(text: string): string | undefined {
  return /^(.*?)(\.\.\.|…)$/.exec(text)?.[1];
}
