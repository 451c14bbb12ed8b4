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
  look?: Look;
}

/** Each comes filled, and then hollow. */
export const OUTLINE_COUNT = 9;
const SHAPE_COUNT = 2 * OUTLINE_COUNT;
const HUE_COUNT = 10;

/**
 * One hue for a maker, and within a hue a shape each, as far as they go round. Neighbours differ in shape too, so that
 * colour never tells them apart alone. A model keeps the look that it has, unless an earlier entry has taken it.
 */
export function looksFor(models: readonly Drawn[]): Look[] {
  const hues = new Map<string | number, number>();
  const shapes = new Map<number, Set<number>>();
  return models.map((model, series) => {
    const hue = model.look?.hue ?? getOrCompute(hues, familyOf(model) ?? series, () => hues.size % HUE_COUNT);
    if (model.look) hues.set(familyOf(model) ?? series, hue);
    const taken = getOrCompute(shapes, hue, () => new Set());
    if (taken.size === SHAPE_COUNT) taken.clear();
    const next = series % OUTLINE_COUNT;
    const filled = Array.from({ length: OUTLINE_COUNT }, (_, step) => (next + step) % OUTLINE_COUNT);
    const choices = [model.look?.shape ?? next, ...filled, ...filled.map((shape) => shape + OUTLINE_COUNT)];
    const shape = choices.find((choice) => !taken.has(choice)) ?? next;
    taken.add(shape);
    return { hue, shape };
  });
}

/** The maker, or where a published suite names none, the letters that open the model's name. */
function familyOf({ creator, name, importedFrom }: Drawn): string | undefined {
  return creator ?? (importedFrom === undefined ? /^\p{L}+/u.exec(name)?.[0].toLowerCase() : undefined);
}
