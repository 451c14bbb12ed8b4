import type { Criteria } from '../domain/ranking/criteria.ts';
import { type Selection, select } from '../domain/ranking/selection.ts';
import { rankModels, type Standing } from '../domain/ranking/standings.ts';
import type { Release } from '../domain/release/release.ts';
import type { View } from '../view/view.ts';

/** The view and what follows from it. `criteria`, `selection` and `standings` change only when the figures do. */
export interface Explorer {
  release: Release;
  view: View;
  criteria: Criteria;
  selection: Selection;
  standings: Standing[];
}

/** Release + criteria → selection → standings. */
export function figuresFor(release: Release, criteria: Criteria): Omit<Explorer, 'view'> {
  const selection = select(release, criteria);
  return { release, criteria, selection, standings: rankModels(selection, criteria) };
}
