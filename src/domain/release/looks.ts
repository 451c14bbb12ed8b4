import { getOrCompute } from '../collections.ts';

/** A model's colour and marker. */
export interface Look {
  hue: number;
  shape: number;
}

interface Drawn {
  name: string;
  creator?: string;
  importedFrom?: string;
  registered?: string;
  look?: Look;
}

const SHAPE_COUNT = 9;
const HUE_COUNT = 10;

/**
 * One hue for a maker, and within it a shape each, as far as they go round. Neighbours differ in shape too, so that
 * colour never tells them apart alone. A model that has a look keeps it, and its further entries take the next shapes.
 */
export function looksFor(models: readonly Drawn[]): Look[] {
  const families = new Map<string | number, { hue: number; shapes: Set<number> }>();
  const entries = new Map<string | undefined, number>();
  return models.map((model, series) => {
    const family = getOrCompute(families, familyOf(model) ?? series, () => ({
      hue: model.look?.hue ?? families.size % HUE_COUNT,
      shapes: new Set<number>(),
    }));
    if (family.shapes.size === SHAPE_COUNT) family.shapes.clear();
    let shape = series % SHAPE_COUNT;
    if (model.look) {
      const earlier = entries.get(model.registered) ?? 0;
      entries.set(model.registered, earlier + 1);
      shape = (model.look.shape + earlier) % SHAPE_COUNT;
    } else while (family.shapes.has(shape)) shape = (shape + 1) % SHAPE_COUNT;
    family.shapes.add(shape);
    return { hue: model.look?.hue ?? family.hue, shape };
  });
}

/** The maker, or where a published suite names none, the letters that open the model's name. */
function familyOf({ creator, name, importedFrom }: Drawn): string | undefined {
  return creator ?? (importedFrom === undefined ? /^\p{L}+/u.exec(name)?.[0].toLowerCase() : undefined);
}
