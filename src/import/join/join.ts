import { type Column, columnOf, forEachValue, rowsIn, valueAt, valuesIn } from '../../domain/release/column.ts';
import type { Evidence } from '../../domain/release/evidence.ts';
import type { Benchmark, Model, Problem, Release } from '../../domain/release/release.ts';
import { listed } from '../../text/format.ts';
import { nameKey } from '../names.ts';
import type { Import, ImportedBenchmark } from '../results.ts';
import { additionsTo, MODEL_TRAITS, picked, withJuryWarnings } from './additions.ts';
import { described, regrouped } from './edits.ts';
import { type Arrival, toldApart, withOwnShortNames } from './namesakes.ts';

export const OTHER_JURY = 'Graded by another jury';

export interface Joined {
  release: Release;
  /** Other ids by which a link may name the user's models and benchmarks, each with the id that it has here. */
  formerIds: ReadonlyMap<string, string>;
}

interface Arrivals {
  models: Arrival[];
  benchmarks: Arrival[];
  /** The groups that the user has since moved benchmarks to, by benchmark id. */
  moves: Map<string, string>;
}

/** A new release: the given one, untouched, with the imports' models and benchmarks after its own. */
export function withImports(basis: Release, imports: readonly Import[]): Joined {
  const arrivals: Arrivals = { models: [], benchmarks: [], moves: new Map() };
  const joined = imports.reduce((release, saved) => joinedBy(release, saved, arrivals), basis);
  const release = regrouped(joined, arrivals.moves, basis.suite.categories);
  const formerIds = new Map<string, string>();
  const benchmarks = toldApart(release.benchmarks, arrivals.benchmarks, formerIds);
  const named = withOwnShortNames(toldApart(release.models, arrivals.models, formerIds));
  const models = withJuryWarnings(named, benchmarks);
  return { release: { ...release, models, benchmarks }, formerIds };
}

export function withImport(release: Release, saved: Import): Release {
  return withImports(release, [saved]).release;
}

function joinedBy(release: Release, saved: Import, arrivals: Arrivals): Release {
  const additions = additionsTo(release, saved.name);
  const published = new Map(release.benchmarks.filter(isPublished).map((benchmark) => [benchmark.id, benchmark]));
  const counterpart = ({ sameAs, scale }: ImportedBenchmark): Benchmark | undefined => {
    const benchmark = published.get(sameAs ?? '');
    return benchmark?.scale?.min === scale?.min && benchmark?.scale?.max === scale?.max ? benchmark : undefined;
  };
  const shared = saved.benchmarks.flatMap((imported) => {
    const original = counterpart(imported);
    return original ? { imported, original } : [];
  });

  const models = [...release.models];
  const originals = new Map(release.models.filter(isPublished).map((model) => [model.id, model]));
  const occupied = new Set<Model>();
  const rows = saved.models.map((imported, index) => {
    const original = originals.get(imported.sameAs ?? '');
    const reruns = shared.filter((rerun) => valueAt(rerun.imported.scores, index) !== undefined);
    // Scores on the user's own benchmarks add to a published model. A run of a published benchmark stands beside it.
    if (original && !occupied.has(original) && reruns.length === 0) {
      occupied.add(original);
      return original.row;
    }
    const name = original ? `${original.name} (your run)` : imported.name;
    const model = additions.model(name, models.length);
    const inherited = original && picked(original, MODEL_TRAITS);
    models.push(described({ ...model, ...inherited, problems: rerunProblems(reruns, index) }, imported));
    arrivals.models.push({ id: model.id, name, label: imported.label, from: saved });
    return model.row;
  });

  const benchmarks = new Map(release.benchmarks.map((benchmark) => [benchmark.id, benchmark]));
  const earlier = new Map(
    release.benchmarks.filter((one) => !isPublished(one)).map((one) => [definition(one), one.id]),
  );
  for (const imported of saved.benchmarks) {
    let target = benchmarks.get(counterpart(imported)?.id ?? earlier.get(definition(imported)) ?? '');
    const hasRoom = (scores: Column): boolean =>
      rowsIn(imported.scores).every((index) => valueAt(scores, rows[index] as number) === undefined);
    if (!target || !hasRoom(target.scores)) {
      target = additions.benchmark(imported, []);
      arrivals.benchmarks.push({ id: target.id, name: imported.name, from: saved });
    }
    if (imported.group && !isPublished(target)) arrivals.moves.set(target.id, imported.group);
    benchmarks.set(target.id, withScores(target, imported, rows, models.length));
  }

  return {
    ...release,
    suite: { ...release.suite, categories: additions.categories },
    models,
    benchmarks: [...benchmarks.values()],
    imports: [...(release.imports ?? []), saved.name],
  };
}

/** `rows` holds the release's row for each of the import's. An item count goes with the scores that it is true of. */
function withScores(target: Benchmark, imported: ImportedBenchmark, rows: number[], length: number): Benchmark {
  const [scored, values] = [rowsIn(target.scores), valuesIn(target.scores)];
  const evidence = target.evidence?.slice() ?? [];
  const attach = (row: number, given: Evidence | undefined, items: number | undefined): void => {
    if (given || items !== undefined) evidence[row] = { ...given, items: given?.items ?? items };
  };

  const isMixed = !isPublished(target) && target.items !== imported.items;
  if (isMixed) for (const row of scored) attach(row, evidence[row], target.items);
  forEachValue(imported.scores, (score, index) => {
    const row = rows[index] as number;
    scored.push(row);
    values.push(score);
    attach(row, imported.evidence?.[index], imported.items);
  });
  return {
    ...target,
    ...(isMixed && { items: undefined }),
    scores: columnOf(length, scored, values),
    evidence: evidence.length > 0 ? evidence : undefined,
  };
}

/** Why a model's scores on published benchmarks are not quite like the published ones. */
function rerunProblems(
  reruns: readonly { imported: ImportedBenchmark; original: Benchmark }[],
  index: number,
): Problem[] | undefined {
  const problems: Problem[] = [];
  const juried = reruns.flatMap(({ original }) => (original.grader === 'jury' ? original.name : []));
  if (juried.length > 0) {
    const text = `A rerun’s jury differs from the published one, so part of any gap on ${listed(juried)} may come from the judges. Rerun a published model with your jury to see how much.`;
    problems.push({ title: OTHER_JURY, text });
  }
  const smaller = reruns.flatMap(({ imported, original }) => {
    const items = imported.evidence?.[index]?.items ?? imported.items;
    return items !== undefined && items < (original.items ?? 0) ? `${imported.name} (${items})` : [];
  });
  if (smaller.length > 0) {
    const text = `Its scores are less certain than the published ones on ${listed(smaller)}.`;
    problems.push({ title: 'Run on fewer items', text });
  }
  return problems.length > 0 ? problems : undefined;
}

function isPublished({ importedFrom }: Model | Benchmark): boolean {
  return importedFrom === undefined;
}

/** Two imports share a benchmark of the user's own when they define it alike. */
function definition({ name, metric, scale, lowerIsBetter }: Benchmark | ImportedBenchmark): string {
  return JSON.stringify([nameKey(name), nameKey(metric ?? ''), scale?.min, scale?.max, Boolean(lowerIsBetter)]);
}
