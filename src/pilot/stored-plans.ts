import { sort } from 'd3-array';
import { PLAN_FORMAT, planText, readPlan } from './formats.ts';
import type { Plan } from './plan.ts';

const PREFIX = `${PLAN_FORMAT}/`;

function unlessRefused<Value>(attempt: () => Value): Value | undefined {
  try {
    return attempt();
  } catch {
    return undefined;
  }
}

/** One that a later version wrote is left alone. */
export function storedPlan(id: string): Plan | undefined {
  return unlessRefused(() => readPlan(JSON.parse(localStorage.getItem(PREFIX + id) ?? ''), id));
}

/** The one that was changed last comes first. */
export function storedPlans(): Plan[] {
  const keys = unlessRefused(() => Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) ?? [];
  const plans = keys.flatMap((key) => storedPlan(key.slice(PREFIX.length)) ?? []);
  return sort(plans, ({ changed }) => changed).reverse();
}

/** Whether the browser took it. */
export function storePlan(plan: Plan): boolean {
  return unlessRefused(() => localStorage.setItem(PREFIX + plan.id, planText(plan)) ?? true) ?? false;
}

export function forgetPlan(id: string): void {
  unlessRefused(() => localStorage.removeItem(PREFIX + id));
}
