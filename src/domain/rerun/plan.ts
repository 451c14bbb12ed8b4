import { sum } from 'd3-array';
import { isDefined } from '../collections.ts';
import type { Tokens } from '../decision/cost.ts';
import { valueAt } from '../release/column.ts';
import { evidenceOf } from '../release/evidence.ts';
import type { Benchmark, Model } from '../release/release.ts';
import type { Protocol } from '../release/suite.ts';

/** What a run sends and gets back. Its output lies between the two figures. */
export interface Usage {
  requests: number;
  input: number;
  /** If it answers at the length that published models did. Hidden reasoning is not counted. */
  visibleOutput: number;
  /** If every answer reaches the cap. */
  mostOutput: number;
}

export interface Run {
  benchmark: Benchmark;
  protocol: Protocol;
  cap: number;
  /** Undefined where its item count or its prompts' length is unknown. */
  usage: Usage | undefined;
}

export const BARRIERS = ['private', 'no-run-entry'] as const;
export type Barrier = (typeof BARRIERS)[number];

export interface RerunPlan {
  runs: Run[];
  barred: Record<Barrier, Benchmark[]>;
  /** Of the runs whose usage is known. Undefined if there is none. */
  total: Usage | undefined;
}

interface Setting {
  protocolOf(benchmark: Benchmark): Protocol | undefined;
  /** The release's models, whose runs the estimate rests on. */
  models: readonly Model[];
  isReasoning: boolean;
  /** The most items that one run entry takes. */
  maxItems: number;
}

export function planRerun(benchmarks: readonly Benchmark[], setting: Setting): RerunPlan {
  const runs: Run[] = [];
  const barred: RerunPlan['barred'] = { private: [], 'no-run-entry': [] };
  for (const benchmark of benchmarks) {
    const protocol = setting.protocolOf(benchmark);
    if (!protocol) barred['no-run-entry'].push(benchmark);
    else if (benchmark.access === 'private') barred.private.push(benchmark);
    else {
      const cap = setting.isReasoning ? protocol.reasoningOutputCap : protocol.outputCap;
      runs.push({ benchmark, protocol, cap, usage: usageOf(benchmark, protocol, cap, setting) });
    }
  }
  const known = runs.map(({ usage }) => usage).filter(isDefined);
  const totalOf = (part: keyof Usage): number => sum(known, (usage) => usage[part]);
  const total = {
    requests: totalOf('requests'),
    input: totalOf('input'),
    visibleOutput: totalOf('visibleOutput'),
    mostOutput: totalOf('mostOutput'),
  };
  return { runs, barred, total: known.length > 0 ? total : undefined };
}

/** In dollars, at prices for a million tokens. */
export function costRange(usage: Usage, price: Tokens): { low: number; high: number } {
  const at = (output: number): number => (usage.input * price.input + output * price.output) / 1e6;
  return { low: at(usage.visibleOutput), high: at(usage.mostOutput) };
}

function usageOf(benchmark: Benchmark, { runEntries }: Protocol, cap: number, setting: Setting): Usage | undefined {
  const published = setting.models.filter(({ importedFrom }) => importedFrom === undefined);
  const typical = (figureOf: (model: Model) => number | undefined): number | undefined =>
    upperMedian(published.map(figureOf).filter(isDefined));
  const items = typical((model) => evidenceOf(benchmark, model).items);
  const input = typical(({ row }) => valueAt(benchmark.tokens?.input ?? [], row));
  if (items === undefined || input === undefined) return undefined;
  const requests = Math.min(items, runEntries.length * setting.maxItems);
  const visible = Math.min(cap, typical(({ row }) => valueAt(benchmark.tokens?.output ?? [], row)) ?? 0);
  return { requests, input: requests * input, visibleOutput: requests * visible, mostOutput: requests * cap };
}

/** Always one of the values, so that a count stays whole. */
function upperMedian(values: number[]): number | undefined {
  return values.sort((a, b) => a - b)[Math.floor(values.length / 2)];
}
