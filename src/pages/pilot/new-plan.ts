import starts from '../../../data/rubrics.json';
import { JOBS } from '../../catalog/reference.ts';
import { registeredModel } from '../../catalog/register.ts';
import { USUAL_SPREAD } from '../../domain/decision/pilot-size.ts';
import type { Release } from '../../domain/release/release.ts';
import { knownName } from '../../pilot/blinding.ts';
import { addressOf } from '../../pilot/inspect-task.ts';
import type { Criterion, Plan } from '../../pilot/plan.ts';
import { writeLink } from '../../view/link.ts';
import { DEFAULT_VIEW, decisionIn, MOST_COMPARED, type View } from '../../view/view.ts';

export const RUBRICS = starts.rubrics as Record<string, Criterion[]>;

/** Consonants, so that it spells nothing. */
export function newId(): string {
  return Array.from({ length: 6 }, () => 'bcdfghjkmnpqrstvwxz'.charAt(Math.random() * 19)).join('');
}

export function decisionAndModels(view: View): Partial<View> {
  return { ...decisionIn(view), compare: view.compare };
}

export function decisionLink(view: View): string {
  return writeLink({ ...DEFAULT_VIEW, ...decisionAndModels(view), page: 'pilot' });
}

/** What follows from the job, until the user changes it. */
export function defaultsFor(id: string | undefined): Pick<Plan, 'job' | 'name' | 'rubric'> {
  const job = JOBS.find((one) => one.id === id);
  const rubric = RUBRICS[job?.group ?? ''] ?? Object.values(RUBRICS).at(-1) ?? [];
  return { job: job?.id, name: job?.name ?? 'Our pilot', rubric };
}

export function shortlistEntry(written: string): Plan['shortlist'][number] {
  return { name: knownName(written), address: addressOf(written) };
}

export function newPlan(view: View, { models }: Release): Plan {
  const named = view.compare.length > 0 ? view.compare : [view.current ?? [], view.allowed ?? []].flat();
  const names = named.map((id) => {
    const entry = models.find((model) => model.id === id);
    return registeredModel(entry?.registered ?? id)?.id ?? entry?.name ?? id;
  });
  return {
    ...defaultsFor([...view.jobs.keys()][0]),
    id: newId(),
    view: decisionLink(view),
    shortlist: [...new Set(names)].slice(0, MOST_COMPARED).map(shortlistEntry),
    capacity: { cases: 100, raters: 4, minutes: 90, minutesPerAnswer: 1.5 },
    spread: USUAL_SPREAD,
    roles: {},
    returns: [],
    changed: '',
  };
}
