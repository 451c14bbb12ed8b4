import type { Benchmark } from '../domain/release/release.ts';
import { SMALL_POOL, type Usefulness } from '../domain/uncertainty/usefulness.ts';
import { counted, decimalsOf, formatCount, formatFigure } from './format.ts';

/** Correlations under this, either way, are called weak. */
const WEAK = 0.3;

export function usefulnessHeadline(benchmarks: readonly Benchmark[], found: Map<string, Usefulness>): string {
  const rated = benchmarks.flatMap(({ id, name }) => {
    const agreement = found.get(id)?.agreement;
    return agreement === undefined ? [] : { name, agreement };
  });
  if (rated.length === 0) return 'There are too few scores to tell which benchmarks agree';
  const agreeing = rated.filter(({ agreement }) => agreement >= WEAK).length;
  const [contrary, ...others] = rated.filter(({ agreement }) => agreement <= -WEAK);
  const lead = `${agreeing > 0 ? formatCount(agreeing) : 'None'} of ${counted(rated.length, 'benchmark')} ${agreeing > 1 ? 'put' : 'puts'} the models in much the same order as the others do`;
  if (!contrary) return lead;
  return `${lead}; ${others.length > 0 ? `${formatCount(others.length + 1)} tend` : `${contrary.name} tends`} to reverse it`;
}

export function bandInWords(benchmark: Benchmark, { band, scored }: Usefulness): string {
  if (!band) return 'Too few scores to tell';
  const [low, high] = [band.low, band.high].map((score) => formatFigure(score, decimalsOf(benchmark) - 1));
  const who = band.count < scored ? `${band.count} of ${counted(scored, 'model')}` : `All ${counted(scored, 'model')}`;
  return `${who} score ${low === high ? low : `${low} to ${high}`}`;
}

export function separationInWords(benchmark: Benchmark, found: Usefulness): string {
  const { band, behind, tested } = found;
  if (!band) return `${bandInWords(benchmark, found)}.`;
  const test =
    tested > 0
      ? `Of ${tested} tested, ${behind || 'none'} ${behind > 1 ? 'are' : 'is'} significantly behind the best.`
      : 'The gaps cannot be tested.';
  return `${bandInWords(benchmark, found)}. ${test}`;
}

export function agreementInWords(correlation: number): string {
  if (Math.abs(correlation) < WEAK) return 'Its order of the models says little about the other benchmarks’';
  return correlation < 0
    ? 'It tends to reverse the other benchmarks’ order'
    : 'It orders the models much as the other benchmarks do';
}

export function smallPoolCaution(models: number): string {
  return models < SMALL_POOL
    ? `With only ${counted(models, 'model')}, a correlation can move a long way by chance.`
    : '';
}
