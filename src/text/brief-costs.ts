import type { Advice } from '../domain/decision/advice.ts';
import type { Rate } from '../domain/decision/cost.ts';
import type { Decision } from '../domain/decision/decision.ts';
import type { Model } from '../domain/release/release.ts';
import { type Block, note, text } from './brief.ts';
import { givesUpInWords, monthInWords, tokensInWords } from './decision.ts';
import { formatDate, formatRate, formatShare, listed } from './format.ts';
import { marked, plainName } from './model-names.ts';

export function costSentence({ costOf, assumptions: { current } }: Decision, { model }: Advice): string {
  const month = (one: Model): string =>
    costOf(one)?.month === undefined
      ? 'not known; see below for what is missing'
      : `${monthInWords(costOf(one))} a month`;
  const now = current && current !== model ? ` ${plainName(current)}, in use now: ${month(current)}.` : '';
  return `${plainName(model)}: ${month(model)}.${now}`;
}

export function costBlocks(decision: Decision): Block[] {
  const { ranked, overall, assumptions } = decision;
  if (ranked.length === 0) return [text('Not estimated, since no model is named.')];
  const models = overall ? [...new Set([overall.model, overall.fallback ?? [], assumptions.current ?? []].flat())] : [];
  const isBlend = overall !== undefined && ranked.length > 1;
  const isCosted = ranked.some((job) => [job.advice?.model ?? [], ...models].flat().some(job.costOf));
  if (!isCosted) return [text(missingForCost(decision)), ...(isBlend ? [givenUpTable(decision, overall.model)] : [])];
  const rows = ranked.map((job) => {
    const { load, means, advice } = job;
    const isEdited = load.input !== means.input || load.output !== means.output;
    const origin = isEdited
      ? ' (edited)'
      : advice?.contest.ground === 'proxy' && load.input !== undefined
        ? ' (a proxy’s)'
        : '';
    return [
      `${job.evidence.job.name}${isBlend ? ` (${formatShare(job.share)})` : ''}`,
      load.requests?.toLocaleString('en-US') ?? 'not given',
      tokensInWords(load) + origin,
      ...models.map((model) => monthInWords(job.costOf(model))),
      ...(!overall && advice ? [`${marked(advice.model)}: ${monthInWords(job.costOf(advice.model))}`] : []),
      ...(isBlend ? [givesUpInWords(job, overall.model, assumptions.margin)] : []),
    ];
  });
  const total = ['Total', '', '', ...models.map((model) => monthInWords(decision.costOf(model))), ''];
  const priced = new Set([
    ...models,
    ...ranked.flatMap(({ advice }) =>
      advice ? [overall ? [] : advice.model, advice.cheapest?.model ?? []].flat() : [],
    ),
  ]);
  const prices = [...priced].map((model) => `${plainName(model)} ${rateInWords(assumptions.rateOf(model))}`);
  return [
    {
      kind: 'table',
      columns: [
        isBlend ? 'Job (share of the result)' : 'Job',
        'Requests',
        'Tokens a request',
        ...(overall ? models.map(marked) : ['Cost']),
        ...(isBlend ? [`What ${plainName(overall.model)} gives up`] : []),
      ],
      rows: isBlend ? [...rows, total] : rows,
    },
    note(
      `Cost is requests × tokens × price. A token is a short word or part of one; counts are the benchmarks’ means unless edited, and real records may be longer. US dollars a million tokens: ${prices.join('; ')}. “At least” marks a floor: a reasoning model also bills for hidden tokens, and very long prompts can cost more. Hosting, integration and review are not included.`,
    ),
  ];
}

function missingForCost({ ranked }: Decision): string {
  const missing = [
    ranked.some(({ load }) => load.requests === undefined) && 'requests a month',
    ranked.some(({ load }) => load.input === undefined || load.output === undefined) && 'tokens a request',
    ranked.some(({ advice, hasPrice }) => advice && !hasPrice(advice.model)) && 'prices',
  ];
  return `No cost can be given without ${listed(missing.filter((one) => one !== false))}.`;
}

function givenUpTable({ ranked, assumptions }: Decision, model: Model): Block {
  return {
    kind: 'table',
    columns: ['Job (share of the result)', `What ${plainName(model)} gives up`],
    rows: ranked.map((job) => [
      `${job.evidence.job.name} (${formatShare(job.share)})`,
      givesUpInWords(job, model, assumptions.margin),
    ]),
  };
}

function rateInWords({ input, output, isOwn, list }: Rate): string {
  if (input === undefined || output === undefined) return 'price unknown';
  const next = list?.next
    ? `; ${formatRate(list.next.input)} and ${formatRate(list.next.output)} from ${formatDate(list.next.from)}`
    : '';
  const origin =
    isOwn || !list
      ? 'own price'
      : `${[list.seller, 'list price'].filter(Boolean).join(' ')}, ${formatDate(list.asOf)}${next}`;
  return `${formatRate(input)} in, ${formatRate(output)} out (${origin})`;
}
