import { sum } from 'd3-array';
import type { Tokens } from '../domain/decision/cost.ts';
import type { Route, TargetField } from '../domain/rerun/helm-files.ts';
import { type Barrier, costRange, type RerunPlan, type Run } from '../domain/rerun/plan.ts';
import { counted, formatCount, formatDollars, formatShare, formatTokens, listed } from './format.ts';

export const ROUTE_NAMES: Record<Route, string> = {
  address: 'OpenAI-style API',
  listed: 'Listed in HELM',
};

export const BARRIER_TEXTS: Record<Barrier, { name: string; reason: string }> = {
  private: { name: 'Private data', reason: 'Only the institutions that hold the data can run these.' },
  'no-run-entry': { name: 'No commands', reason: 'The explorer does not know how to run these, though HELM may.' },
};

export function faultText(field: TargetField, route: Route): string {
  const name =
    route === 'address'
      ? 'the name that its API takes: letters, digits and . _ - : @ /, with no spaces'
      : 'HELM’s name for it, as maker/model, with no spaces';
  return {
    model: `Use ${name}.`,
    judges: `For each judge use ${name}.`,
    address: 'Use an http or https address with no key, password or query in it.',
    deployment: 'Use HELM’s name for it, as host/model.',
  }[field];
}

export function rerunLead({ runs }: RerunPlan, selected: number): string {
  if (selected === 0) return 'No benchmark is selected, so there is nothing to run';
  if (selected === 1)
    return `This benchmark ${runs.length === 1 ? 'can be run on a model of your choice' : 'cannot be rerun'}`;
  if (runs.length === 0) return `None of these ${formatCount(selected)} benchmarks can be rerun`;
  const share =
    runs.length === selected
      ? `All ${formatCount(selected)}`
      : `${formatCount(runs.length)} of these ${formatCount(selected)}`;
  return `${share} benchmarks can be run on a model of your choice`;
}

export function usageSummary({ runs, total }: RerunPlan): string | undefined {
  if (!total) return undefined;
  const tokens = `about ${formatTokens(total.input)} tokens in and up to about ${formatTokens(total.mostOutput)} out`;
  const known = runs.filter(({ usage }) => usage).length;
  const subject =
    known === runs.length
      ? 'That takes'
      : known === 1
        ? 'The one of known size takes'
        : `The ${known} of known size take`;
  return `${subject} ${counted(total.requests, 'request')}, with ${tokens}.`;
}

/** Names a benchmark that outweighs all the others, since leaving it out is the largest saving. */
export function largestShare({ runs, total }: RerunPlan): string | undefined {
  const largest =
    total && runs.find(({ usage }) => usage && usage.input > total.input / 2 && usage.input < total.input);
  return (
    largest?.usage &&
    total &&
    `${largest.benchmark.name} alone is ${formatShare(largest.usage.input / total.input)} of the tokens in.`
  );
}

export function costText({ total }: RerunPlan, price: Tokens | undefined): string {
  if (!total) return 'There is no estimate of the cost.';
  if (!price) return 'Give both token prices for an estimate of the cost.';
  const { low, high } = costRange(total, price);
  const [from, to] = [formatDollars(low), formatDollars(high)];
  return `The run would cost about ${from === to ? from : `${from} to ${to}`}`;
}

/** What the totals leave out. */
export function estimateLimits({ runs, total }: RerunPlan, judges: number): string {
  if (!total) return 'This release does not give the item counts and prompt lengths that it would rest on.';
  const unknown = runs.filter(({ usage }) => !usage).map(({ benchmark }) => benchmark.name);
  const judged = runs.filter(({ protocol }) => protocol.jury);
  const ratings = judges * sum(judged, ({ usage }) => usage?.requests);
  const left = [
    unknown.length > 0 && `${listed(unknown)}, whose size is not known`,
    judged.length > 0 &&
      (ratings > 0 ? `${counted(ratings, 'request')} to the judges, which can cost more than the run` : 'the judges'),
  ].filter(Boolean);
  return left.length > 0 ? `Not counted: ${left.join('; and ')}.` : '';
}

export function capsText(runs: readonly Run[], isReasoning: boolean): string {
  const range = (caps: number[]): string =>
    [...new Set([Math.min(...caps), Math.max(...caps)])].map(formatCount).join(' to ');
  const usual = range(runs.map(({ protocol }) => protocol.outputCap));
  const reasoning = range(runs.map(({ protocol }) => protocol.reasoningOutputCap));
  return isReasoning
    ? `As published for reasoning models, thinking and answer together stop at ${reasoning} tokens. Other models got ${usual}, so a lead over them may come partly from the extra room.`
    : `As published, an answer is cut off at the benchmark’s limit (${usual} tokens), and scored as it stands. Reasoning models got ${reasoning}: one that thinks first needs that, or may return nothing.`;
}
