import { loose, nameKey } from '../names.ts';
import type { Role } from './mapping.ts';

/** The headings that are known without asking. Within each list, the earlier is preferred. */
const HEADINGS = {
  model:
    'model modelname modeladapter models llm modelid modelnameorpath modeldeployment llmname languagemodel system systemname checkpoint modèle modell modelo modello модель 模型 模型名称 モデル 모델',
  benchmark:
    'benchmark benchmarkname benchmarks task taskname tasks dataset datasetname scenario rungroup eval benchmarkid test testname tests testset 数据集 任务',
  criterion:
    'metric metricname measure mainmetric mainmeasure criterion criteria dimension aspect outcomemeasure variable',
  group: 'category tasktype group taskgroup testgroup domain area',
  condition:
    'shots shot nshot nshots numshots numfewshot fewshot kshot mode setting setup condition prompting prompttype promptstyle strategy template subset split language temperature',
  variant:
    'effort reasoningeffort size modelsize params parameters quantization precision adapter variant revision step',
  subgroup: 'subgroup stratum cohort slice',
  item: 'item itemid caseid questionid qid sampleid docid instanceid exampleid noteid encounterid testcase case itemno itemnumber caseno casenumber recordid vignette cas caso fallnr',
  patient:
    'patient patientid mrn patientmrn patientname patientno patientnumber subjectid personid cluster clusterid nhsnumber medicalrecordnumber',
  rater:
    'rater raterid ratername reviewer reviewerid annotator annotatorid grader judge clinician evaluator respondent responseid évaluateur evaluador bewerter',
  repeat: 'epoch repeat repetition replicate trial attempt seed run runid fold',
  score:
    'score value result metricvalue metricscore scores correct iscorrect rating pass passed passfail grade verdict',
  scale: 'scale range',
  min: 'scalemin minscore metricminscore',
  max: 'scalemax maxscore metricmaxscore',
  direction: 'direction better lowerisbetter metriclowerisbetter higherisbetter metrichigherisbetter',
  access: 'access',
  description: 'description benchmarkdescription taskdescription',
  link: 'link url benchmarklink benchmarkurl',
  subcategory: 'subcategory',
  released: 'released releasedate modelreleasedate',
  maker: 'creator maker organization organisation org developer company',
  weights: 'openweights openweight opensource open weights',
  prompt: 'prompt question input questiontext prompttext query',
  answer: 'answer response output completion prediction modelanswer modelresponse modeloutput',
  reference: 'reference target gold expected referenceanswer correctanswer goldanswer groundtruth ideal',
  reason: 'reason reasons rationale explanation justification reasoning comment comments notes note',
} satisfies Partial<Record<Role, string>>;

const KNOWN = new Map(
  Object.entries(HEADINGS).flatMap(([role, words]) =>
    words.split(' ').map((word, place) => [word, { role: role as Role, place }] as const),
  ),
);

export function knownRole(heading: string): Role | undefined {
  return KNOWN.get(loose(heading))?.role;
}

/** Lower for the heading that is preferred, of several with one role. */
export function preference(heading: string): number {
  return KNOWN.get(loose(heading))?.place ?? KNOWN.size;
}

/** In lower case with single spaces, however the heading joins them. */
export function wordsOf(heading: string): string {
  return heading
    .replace(/(\p{Ll})(\p{Lu})|(\p{L})(\d)/gu, '$1$3 $2$4')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

function withoutUnit(label: string): string {
  return nameKey(label).replace(/ ?(\([^()]*\)|[%↑↓⬆⬇]+\ufe0f?)$/u, '');
}

/** Over the rows of a paper's table, it names models. Beside a column of models, it is a setting. */
export const METHOD = /^(methods?|approach|agent)$/i;

export function isShots(heading: string): boolean {
  return knownRole(heading) === 'condition' && /shot/i.test(heading);
}

const METRIC =
  /^((macro|micro|weighted|balanced|top\d|avg|mean)?(acc(uracy|norm)?|f1(score)?|prec(ision)?|rec(all)?)(macro|micro)?|p|r|em|exactmatch|sens(itivity)?|spec(ificity)?|[pn]pv|au(ro|pr)?c|mcc|kappa|rouge\w{0,4}|r[12l]|bleu\d?|meteor|bertscore|mrr|ndcg\d*|pass\d+|ece|brier|mae|r?mse|wer|ppl|perplexity|(jury)?score|value|result)$/;

/** A way to score, rather than a thing that is scored. */
export function isMetric(label: string): boolean {
  return METRIC.test(loose(withoutUnit(label)));
}

/** It says that a figure is the score, and nothing more. */
export function isBareScore(label: string): boolean {
  return (
    knownRole(withoutUnit(label)) === 'score' || /^(mean|avg\.?|average|estimate|%)( score)?$/.test(withoutUnit(label))
  );
}

/** It says that more is better: “Grade (second doctor)”, “correct_heron”, “Clarity”. */
export function saysScore(heading: string): boolean {
  return /\b(scores?|correct|rating|rated|grade|pass(ed)?)\b/.test(wordsOf(heading)) || isCriterion(heading);
}

const CRITERION =
  /^(accura(te|cy)|clarity|(correct|complete|concise|helpful|useful|faithful|appropriate|comprehensive|harmless|grounded|truthful)(ness)?|safe(ty)?|(overall )?quality|overall|relevan(t|ce)|fluency|coherence|consistency|factual(ity)?|empathy|readability|tone)$/;

export function isCriterion(label: string): boolean {
  return CRITERION.test(wordsOf(withoutUnit(label))) || (isMetric(label) && !/^r?.$/i.test(label));
}

export function namesRater(label: string): boolean {
  return /\b(rater|reviewer|annotator|grader|judge|clinician|evaluator|doctor|dr|physician|nurse|expert)\b|^r \d$/.test(
    wordsOf(label),
  );
}

export function namesRepeat(label: string): boolean {
  return /^(trial|run|repeat|attempt|epoch|seed) \d+$/.test(wordsOf(label));
}

/** A way to run a test. */
export function namesCondition(label: string): boolean {
  return /(\d|zero|one|few|five)[ _-]?shots?\b|^(cot|chain.of.thought|direct|rag|dev|val(idation)?|test|before|after|with(out)? .*|w\/.*)$/i.test(
    label,
  );
}

/** A figure computed from the others. */
export function isAggregate(label: string): boolean {
  return /^((mean|average|avg\.?|macro|micro|weighted|overall|(grand |sub)?total|median|sum)[ _-]?)+(score|accuracy|acc|rank|all)?:?$|win[ _-]?(rate|sd)|^(macro[ _-]?)?(sd|std|stdev)$/.test(
    withoutUnit(label),
  );
}

export function isWinRate(label: string): boolean {
  return /^(mean)?winrate$/.test(loose(label));
}

export function isDifference(label: string): boolean {
  return /^[Δ∆]( ?\(| vs|$)|^(mean )?(diff|difference|gain|change|improvement)( vs.*)?$/i.test(
    withoutUnit(label.replace(/ \[.*/, '')).toUpperCase(),
  );
}

const DESCRIPTIVE =
  /^(no|id|row|index|unnamed \d+|(\w+ )?rank( \w+)?|position|place|year|seed|version|(model )?size|(n |num )?param(eter)?s( [bm])?|p( values?)?|context( length| window)?|n? ?shots?|temperature|threshold|cut ?off|(benchmarks )?scored|truncated|votes|likes|downloads|iqr|min|max|progress|finished|status|timestamp|availability|comes first|move)$|^((release )?date|(measured )?cost (of|at))\b|\b(cost|price|latency|inference time|runtime|duration|tokens|version|complete)$/;

/** The unit of a time, a price or an amount of memory. Capitals count, since "S" may be a test's small edition. */
const UNIT = '(?:m?s|secs?|seconds|[MG]i?B|[mg]b|USD|usd|\\$|tok(?:ens)?/s)';
const ONLY_UNIT = new RegExp(`^\\(?${UNIT}\\)?$`);
const EXPENSE = new RegExp(`[_(]${UNIT}(?:\\)|$| [(↑↓])|^(?:USD|usd|\\$)[ _/]|^([Cc]ost|[Pp]rice)(_| ?/| per )`);

/** Only its unit, such as “_ms”, says that it is no score. */
export function isOnlyExpense(label: string): boolean {
  return EXPENSE.test(label) && !DESCRIPTIVE.test(wordsOf(withoutUnit(label)));
}

export function isUnit(label: string): boolean {
  return ONLY_UNIT.test(label);
}

/** A fact about a model or a run, rather than a measure of its answers. */
export function isDescriptive(label: string): boolean {
  if (/^(p|complete)$/i.test(label)) return false;
  return DESCRIPTIVE.test(wordsOf(withoutUnit(label) || label)) || EXPENSE.test(label) || /^#( |$)/.test(label);
}
