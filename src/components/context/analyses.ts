import { raterStudies } from '../../domain/comparison/raters.ts';
import { firstPlaceOf } from '../../domain/comparison/verdict.ts';
import { firstPlacesIn } from '../../domain/decision/contest.ts';
import { releaseChange } from '../../domain/ranking/release-change.ts';
import { spreadOf } from '../../domain/ranking/spread.ts';
import { bestSubsets } from '../../domain/ranking/subset.ts';
import { benchmarkUpsets, modelUpsets } from '../../domain/uncertainty/sensitivity.ts';
import { rankStability } from '../../domain/uncertainty/stability.ts';
import { usefulnessOf } from '../../domain/uncertainty/usefulness.ts';

/** The computations that grow faster than the number of scores, and so run in a worker. */
const ANALYSES = {
  rankStability,
  firstPlaceOf,
  firstPlacesIn,
  raterStudies,
  usefulnessOf,
  spreadOf,
  benchmarkUpsets,
  modelUpsets,
  releaseChange,
  bestSubsets,
};

export type Analyses = typeof ANALYSES;

export interface AnalysisRequest {
  name: keyof Analyses;
  inputs: unknown[];
}

export function runAnalysis({ name, inputs }: AnalysisRequest): unknown {
  return (ANALYSES[name] as (...inputs: unknown[]) => unknown)(...inputs);
}
