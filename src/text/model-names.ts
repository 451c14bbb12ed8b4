import { isPastShutdown } from '../domain/release/age.ts';
import { type Model, shortName } from '../domain/release/release.ts';
import { listed } from './format.ts';

/** The user's run of a model can share its name with the published one, and a sentence must not confuse the two. */
export function plainName(model: Model): string {
  const name = shortName(model);
  return model.importedFrom === undefined || model.isAmongOwn || /\byour/i.test(name) ? name : `${name} (yours)`;
}

/** With a dagger past its shutdown date, which needs its key nearby. */
export function marked(model: Model): string {
  return `${plainName(model)}${isPastShutdown(model) ? '†' : ''}`;
}

export function namesOf(models: readonly Model[], most = 3): string {
  return listed(models.map(shortName), most);
}
