import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { registeredModel, registeredModels } from '../../catalog/register.ts';
import { type Rate, rateOf, type Tokens } from '../../domain/decision/cost.ts';
import { isAvailable } from '../../domain/release/availability.ts';
import type { RerunGuide } from '../../domain/release/suite.ts';
import { judgesOf, type Target } from '../../domain/rerun/helm-files.ts';

/** What the user said of one model. What is undefined follows the register. */
interface Overrides extends Partial<Tokens> {
  isReasoning?: boolean;
}

export interface Choices extends Target {
  /** By the model's name, so that none carries over to the next. */
  overrides: Record<string, Overrides>;
}

const FIRST: Choices = {
  route: 'address',
  model: '',
  address: 'http://localhost:8000/v1',
  deployment: '',
  judges: '',
  overrides: {},
};

/** An internal address and agreed prices do not belong in a link, so these last as long as the tab. */
export const useChoices = create<Choices>()(
  persist(() => FIRST, {
    name: 'medhelm-explorer/rerun',
    version: 1,
    storage: createJSONStorage(() => sessionStorage),
  }),
);

export function override(change: Overrides): void {
  useChoices.setState(({ model, overrides }) => ({
    overrides: { ...overrides, [model]: { ...overrides[model], ...change } },
  }));
}

/** `price` is undefined until both of its sides are known. */
export function assumptionsOf({ model: name, overrides }: Choices): {
  isReasoning: boolean;
  rate: Rate;
  price?: Tokens;
} {
  const model = registeredModel(name.toLowerCase());
  const { isReasoning = model?.isReasoning ?? false, ...own } = overrides[name] ?? {};
  const rate = model ? rateOf(model, own) : { ...own, own, list: undefined };
  const { input, output } = rate;
  return { isReasoning, rate, price: input === undefined || output === undefined ? undefined : { input, output } };
}

/** The API names of the models that can be bought today, the newest first. */
export function pricedNames(): string[] {
  return registeredModels()
    .filter((model) => isAvailable(model) && rateOf(model).list)
    .sort((a, b) => (b.released ?? '').localeCompare(a.released ?? ''))
    .map(({ id }) => id);
}

/** The model and judges that came out after the last that HELM lists. */
export function tooNewForHelm(target: Target, { newestListed }: RerunGuide): string[] {
  if (target.route !== 'listed' || !newestListed) return [];
  return [target.model, ...judgesOf(target)].flatMap((name) => {
    const model = registeredModel(name.toLowerCase());
    return model?.released && model.released > newestListed ? model.name : [];
  });
}
