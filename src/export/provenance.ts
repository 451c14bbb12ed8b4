import { scoredCounts } from '../domain/ranking/entrants.ts';
import { type Benchmark, type Model, shortName } from '../domain/release/release.ts';
import { availabilityCaveat } from '../text/age.ts';
import { counted, decapitalized, formatCount, listed } from '../text/format.ts';
import type { Provenance } from './sheet.ts';

/** Past this many, a caveat counts what it would otherwise describe. */
const MOST_DESCRIBED = 3;

/** What a reader should know of these models' scores on these benchmarks, in a sentence for each kind of doubt. */
export function caveatsOf(benchmarks: readonly Benchmark[], models: readonly Model[]): string[] {
  const gaps = scoredCounts(benchmarks, models).flatMap((scored, position) => {
    return scored < benchmarks.length ? `${shortName(models[position] as Model)} (${formatCount(scored)})` : [];
  });
  return [
    knownProblems(benchmarks, 'benchmark'),
    knownProblems(models, 'model'),
    availabilityCaveat(models),
    gaps.length > 0 &&
      benchmarks.length > 1 &&
      `Scored on only some of the ${counted(benchmarks.length, 'benchmark')}: ${listed(gaps, MOST_DESCRIBED + 1)}.`,
  ].filter((caveat) => typeof caveat === 'string');
}

function knownProblems(subjects: readonly (Benchmark | Model)[], noun: string): string | false {
  const troubled = subjects.filter(({ problems }) => problems?.length);
  if (troubled.length > MOST_DESCRIBED) {
    const names = troubled.map(({ name }) => name);
    return `${counted(names.length, noun)} have known problems: ${listed(names, MOST_DESCRIBED + 1)}.`;
  }
  const described = troubled.map(
    ({ name, problems = [] }) => `${name} (${problems.map(({ title }) => decapitalized(title)).join('; ')})`,
  );
  return described.length > 0 && `Known problems: ${listed(described)}.`;
}

/** Where every model is the user's, a mark would tell none apart. */
export function ownNames(models: readonly Model[]): string[] {
  const own = models.filter(({ importedFrom }) => importedFrom !== undefined);
  return own.length < models.length ? own.map(({ name }) => name) : [];
}

const LOCAL_HOST = String.raw`(?:(?:[\w-]+\.)*localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])(?::\d+)?(?![\w-]|\.\w)`;
const LOCAL_LINK = new RegExp(`^(?:file:|https?://${LOCAL_HOST})[^#]*`);
const LOCAL_ADDRESS = new RegExp(String.raw`(?<![\w.-])(?:https?://)?${LOCAL_HOST}(?:/[^\s,;)]*[^\s,;).]|/)?`, 'g');

/** Without addresses that mean something only on this computer, such as that of a release fetched from it. */
export function portable(provenance: Provenance): Provenance {
  const { link, source, denominator } = provenance;
  const elsewhere = (text: string): string => text.replace(LOCAL_ADDRESS, 'a local server');
  return {
    ...provenance,
    link: link.replace(LOCAL_LINK, ''),
    source: elsewhere(source),
    denominator: elsewhere(denominator),
  };
}
