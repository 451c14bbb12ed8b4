import { create } from 'zustand';
import { createJSONStorage, persist } from 'zustand/middleware';
import { registeredModel, registeredModels } from '../../catalog/register.ts';
import { today } from '../../catalog/today.ts';
import { isAvailable, isLastPrice } from '../../domain/release/availability.ts';
import type { Price } from '../../domain/release/release.ts';
import type { RerunGuide } from '../../domain/release/suite.ts';
import { judgesOf, type Target } from '../../domain/rerun/helm-files.ts';

/** What the user said of one model. What is undefined follows the register. */
export interface Overrides {
  isReasoning?: boolean;
  inputPrice?: string;
  outputPrice?: string;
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

export interface Assumptions {
  isReasoning: boolean;
  inputPrice: string;
  outputPrice: string;
  /** Undefined until both prices are numbers. */
  price: { input: number; output: number } | undefined;
  /** The list price, while the user has not changed it. */
  listPrice: Price | undefined;
}

export function assumptionsOf(choices: Choices): Assumptions {
  const model = registeredModel(choices.model.toLowerCase());
  const own = choices.overrides[choices.model] ?? {};
  const list = model?.price;
  const { inputPrice = String(list?.input ?? ''), outputPrice = String(list?.output ?? '') } = own;
  const isPriced = [inputPrice, outputPrice].every((text) => text !== '' && Number(text) >= 0 && Number(text) < 1e6);
  return {
    isReasoning: own.isReasoning ?? model?.isReasoning ?? false,
    inputPrice,
    outputPrice,
    price: isPriced ? { input: Number(inputPrice), output: Number(outputPrice) } : undefined,
    listPrice: own.inputPrice === undefined && own.outputPrice === undefined ? list : undefined,
  };
}

/** The API names of the models that can be bought today, the newest first. */
export function pricedNames(): string[] {
  return registeredModels()
    .filter((model) => model.price && isAvailable(model) && !isLastPrice(model, today()))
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
