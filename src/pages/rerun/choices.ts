import { create } from 'zustand';
import { registeredModel, registeredModels } from '../../catalog/register.ts';
import { today } from '../../catalog/today.ts';
import { isAvailable, isLastPrice } from '../../domain/release/availability.ts';
import type { Price } from '../../domain/release/release.ts';
import type { Target } from '../../domain/rerun/helm-files.ts';

/** What is undefined follows the model's name. */
export interface Choices extends Target {
  isReasoning: boolean | undefined;
  inputPrice: string | undefined;
  outputPrice: string | undefined;
}

/** An internal address and agreed prices do not belong in a link, so these last as long as the tab. */
export const useChoices = create<Choices>(() => ({
  route: 'address',
  model: '',
  address: 'http://localhost:8000/v1',
  deployment: '',
  judges: '',
  isReasoning: undefined,
  inputPrice: undefined,
  outputPrice: undefined,
}));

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
  const list = model?.price;
  const { inputPrice = String(list?.input ?? ''), outputPrice = String(list?.output ?? '') } = choices;
  const isPriced = [inputPrice, outputPrice].every((text) => text !== '' && Number(text) >= 0 && Number(text) < 1e6);
  return {
    isReasoning: choices.isReasoning ?? model?.isReasoning ?? false,
    inputPrice,
    outputPrice,
    price: isPriced ? { input: Number(inputPrice), output: Number(outputPrice) } : undefined,
    listPrice: choices.inputPrice === undefined && choices.outputPrice === undefined ? list : undefined,
  };
}

/** The API names of the models that can be bought today. */
export function pricedNames(): string[] {
  return registeredModels()
    .filter((model) => model.price && isAvailable(model) && !isLastPrice(model, today()))
    .map(({ id }) => id);
}
