import { soundsLikeHarm } from '../directions.ts';
import { crossedHeadings } from './column-names.ts';
import type { Draft, Surroundings } from './draft.ts';
import { isBareScore, isCriterion, namesRater, namesRepeat } from './headings.ts';
import type { Role } from './mapping.ts';
import { namesModel } from './vocabulary.ts';

/** For a table of items: what the headings of its scores, and the names of its file and sheet, stand for. */
export function suggestSources(draft: Draft, { vocabulary, siblings }: Surroundings): void {
  const scores = draft.columns('score');
  const headings = scores.map(({ heading }) => heading);
  const levels = scores.map(({ index }) => draft.table.levels[index] ?? []);
  const crossed = crossedHeadings(levels);
  const partThat = (test: (part: string) => boolean): number | undefined =>
    [1, 0].find((at) => crossed?.some((parts) => test(parts[at] ?? '')));
  const isRated = (label: string): boolean => isCriterion(label) || soundsLikeHarm(label);
  const [criteriaAt, ratersAt] = [partThat(isRated), partThat((part) => namesRater(part) || namesRepeat(part))];
  const roleOfPart = (at: number): Role => {
    if (at === ratersAt) return partThat(namesRepeat) === at ? 'repeat' : 'rater';
    return at === criteriaAt || draft.has('model') ? 'criterion' : 'model';
  };
  const isOfCriteria = headings.every((heading) => isRated(heading) || isBareScore(heading));
  if (
    ratersAt !== undefined &&
    (criteriaAt !== undefined || !draft.has('model')) &&
    crossed?.every(
      (parts) => !/^\w{1,2}$/.test(parts[1 - ratersAt] ?? '') && !isBareScore(parts[1 - ratersAt] ?? ''),
    ) &&
    new Set(crossed.map((parts) => parts[ratersAt])).size > 1
  )
    draft.take('heading', [roleOfPart(0), roleOfPart(1)]);
  else if (criteriaAt !== undefined && ratersAt === undefined && !draft.has('model'))
    draft.take('heading', [roleOfPart(0), roleOfPart(1)]);
  else if (headings.every(namesRepeat)) draft.take('heading', ['repeat']);
  else if (headings.every(namesRater) && !draft.has('rater')) draft.take('heading', ['rater']);
  else if (!draft.has('model') && !isOfCriteria && (scores.length > 1 || namesModel(headings[0] ?? '', vocabulary))) {
    const isUnsure = siblings !== undefined || headings.some((heading) => isRated(heading) || namesRater(heading));
    draft.take(
      'heading',
      [siblings || headings.some(isRated) ? 'criterion' : 'model'],
      isUnsure ? 'they could name models, criteria or raters' : undefined,
    );
  } else if (scores.length > 1 || !headings.every((heading) => isBareScore(heading) || /^note$/i.test(heading)))
    draft.take('heading', ['criterion']);

  const { title = '' } = draft.table.sheet;
  const sheetDoubt = 'several sheets have these headings, and their names would be kept';
  if (!draft.has('model')) {
    const source = [siblings, 'file' as const, 'folder' as const].find((one) => one && !draft.uses(one)) ?? 'file';
    draft.take(source, ['model'], source === 'sheet' ? sheetDoubt : undefined);
  } else if (siblings === 'sheet' && !draft.has('benchmark') && draft.columns('rater').length === 0)
    draft.take(
      'sheet',
      [namesRater(title) && !draft.has('rater') ? 'rater' : draft.has('criterion') ? 'benchmark' : 'criterion'],
      sheetDoubt,
    );
}
