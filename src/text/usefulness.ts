import type { Benchmark } from '../domain/release/release.ts';
import { SMALL_POOL, type Usefulness } from '../domain/uncertainty/usefulness.ts';
import { counted, decimalsOf, formatCount, formatFigure, sentences } from './format.ts';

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

export function usefulnessInWords(benchmark: Benchmark, found: Usefulness): string {
  const { band, behind, tested, agreement, scored } = found;
  const gaps =
    tested > 0
      ? `Of ${tested} tested against the best, ${behind || 'none'} ${behind > 1 ? 'are' : 'is'} significantly worse.`
      : 'The gaps cannot be tested.';
  const order = (correlation: number): string =>
    Math.abs(correlation) < WEAK
      ? 'Its order of the models has little to do with that of the other benchmarks'
      : `It tends to put the models in the ${correlation < 0 ? 'opposite order to' : 'same order as'} the other benchmarks`;
  return sentences(
    `${bandInWords(benchmark, found)}.`,
    band && gaps,
    agreement !== undefined && `${order(agreement)} (correlation ${formatFigure(agreement, 2)}).`,
    agreement !== undefined && smallPoolCaution(scored),
  );
}

export function smallPoolCaution(models: number): string {
  return models < SMALL_POOL
    ? `With only ${counted(models, 'model')}, a correlation can move a long way by chance.`
    : '';
}
