import { folded, loose } from './names.ts';

/** Within each list, the earlier heading is preferred. */
const ROLES = {
  model: 'model modelname modeladapter models llm modelid modelnameorpath modeldeployment system',
  benchmark:
    'benchmark benchmarkname benchmarks task taskname tasks dataset datasetname scenario rungroup eval benchmarkid',
  score: 'score value result metricvalue metricscore scores',
  metric: 'metric metricname measure',
  scale: 'scale range',
  min: 'scalemin minscore metricminscore',
  max: 'scalemax maxscore metricmaxscore',
  direction: 'direction better',
  lowerIsBetter: 'lowerisbetter metriclowerisbetter',
  higherIsBetter: 'higherisbetter metrichigherisbetter',
  category: 'category tasktype',
  access: 'access',
  items: 'items samples instances samplesnumber',
};
export type Role = keyof typeof ROLES;

const AGGREGATE =
  /^((mean|average|avg\.?|macro|micro|weighted|overall|total|median)[ _-]?)+(score|accuracy|acc|rank|all)?$|win[ _-]?(rate|sd)|^(macro[ _-]?)?(sd|std|stdev)$/;

const DESCRIPTIVE =
  /^(#|no\.?|id|row|index|unnamed: ?\d+|rank|rank range|position|place|year|seed|version|notes?|comments?|source|url|licen[cs]e|creator|organi[sz]ation|provider|developer|type|size|model (size|type|family)|#? ?param(eter)?s|context( length| window)?|n|items|samples|n?[ _-]?shots?|temperature|scored|benchmarks scored|truncated)$|^(release )?date\b|(^| - )# |(^|[ _-])(cost|price|latency|inference time|runtime|std ?err|truncated)$/;

/** The positions of the headings that can play a role, the preferred first. */
export function headed(headings: readonly string[], role: Role): number[] {
  const keys = headings.map(loose);
  return ROLES[role].split(' ').flatMap((word) => keys.flatMap((key, index) => (key === word ? [index] : [])));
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
  return DESCRIPTIVE.test(withoutUnit(label));
}

function withoutUnit(label: string): string {
  return folded(label).replace(/ ?(\([^()]*\)|[%↑↓]+)$/u, '');
}
