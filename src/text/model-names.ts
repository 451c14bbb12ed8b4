import { type Benchmark, type Model, shortName } from '../domain/release/release.ts';
import { availabilityWarning } from './age.ts';
import { listed } from './format.ts';

/** The user's run of a model can share its name with the published one, and a sentence must not confuse the two. */
export function plainName(model: Model): string {
  const name = shortName(model);
  return model.importedFrom === undefined || model.isAmongOwn || /\byour/i.test(name) ? name : `${name} (yours)`;
}

/** "o3-mini (retired)", for a label that is plain text. */
export function marked(model: Model): string {
  const name = plainName(model);
  const warning = availabilityWarning(model);
  if (!warning) return name;
  return name.endsWith(')') ? `${name.slice(0, -1)}, ${warning})` : `${name} (${warning})`;
}

export function namesOf(models: readonly Model[], most = 3): string {
  return listed(models.map(shortName), most);
}

/** "Transplant status from notes (BMT-Status)" */
export function titled({ name, title }: Pick<Benchmark, 'name' | 'title'>): string {
  return title ? `${title} (${name})` : name;
}
