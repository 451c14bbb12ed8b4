import { pairs } from 'd3-array';
import { soundsLikeHarm, soundsSafe } from '../directions.ts';
import { crossedHeadings } from './column-names.ts';
import { type Draft, SHEET_NAMES, type Surroundings, UNKNOWN } from './draft.ts';
import { isDirectionLike } from './facts.ts';
import {
  isAggregate,
  isBareScore,
  isCriterion,
  isDescriptive,
  knownRole,
  namesRater,
  namesRepeat,
  saysScore,
  wordsOf,
} from './headings.ts';
import { BENCHMARK_FACTS, BENCHMARK_TEXTS, isOneOf, type SourceRole, TEXT_ROLES } from './mapping.ts';
import { distinct, holdsFigures, looksLikeNames, type Profile, tellsApart } from './profile.ts';
import { spreadOf } from './spreads.ts';
import { isRecordNumber } from './table.ts';
import { namesModel, type Vocabulary } from './vocabulary.ts';

/** So few values, such as wards or shifts, cannot be the patients of a study. */
const FEW_VALUES = 6;
const ABOUT_THE_CASE =
  /\b(age|sex|gender|length|words|difficulty|hardness|level|time|wait|seconds|label|confidence|id)\b/;
/** French and German for a mark. */
const MARK = /^note$/i;

/** For a table with a row for each item. Any column of unknown meaning is a doubt, since it may be the patient or a harm. */
export function suggestForItems(draft: Draft, surroundings: Surroundings, isItemNamed: boolean): void {
  for (const column of draft.open()) giveKnownRole(draft, column);
  findUnknownKeys(draft);
  findScores(draft, surroundings.vocabulary);
  const cases = draft.columns('item', 'benchmark');
  for (const column of draft.open()) {
    const { kind, heading } = column;
    const isSorting =
      kind === 'text' && distinct(column) <= FEW_VALUES && !tellsApart(column, [...cases, ...draft.columns('model')]);
    const isPatient = /\b(patient|mrn)\b/.test(wordsOf(heading)) && !tellsApart(column, cases);
    if (kind === 'empty' || (distinct(column) === 1 && draft.table.sample.length > 1)) draft.give(column, 'ignore');
    else if (kind === 'text' && !looksLikeNames(column, true))
      draft.give(column, 'text', distinct(column) >= distinct(...cases) ? undefined : UNKNOWN);
    else if (isNoRating(heading)) draft.omit(column, 'not a rating');
    else if (isItemNamed && isSorting && !soundsLikeHarm(heading)) draft.omit(column, 'given no role');
    else draft.give(column, isPatient ? 'patient' : 'ignore', UNKNOWN);
  }
  takeHeadings(draft, surroundings);
  takeNames(draft, surroundings);
}

function isNoRating(heading: string): boolean {
  return isDescriptive(heading) || (isAggregate(heading) && !isCriterion(heading)) || spreadOf(heading) !== undefined;
}

/** A known heading gives its role only where the cells bear it out. */
function giveKnownRole(draft: Draft, column: Profile): void {
  const { known: role, kind, heading } = column;
  const textRole = role ?? (kind === 'text' ? textRoleIn(column) : undefined);
  if (isOneOf(TEXT_ROLES, textRole) && !(MARK.test(heading) && kind === 'number')) draft.give(column, textRole);
  if (!role || role === 'score' || isOneOf(BENCHMARK_TEXTS, role)) return;

  const cases = draft.columns('item', 'benchmark');
  const splitsRuns = tellsApart(column, draft.columns('item', 'benchmark', 'model', 'criterion'));
  // Ratings under “Clinician” are that rater's, and do not name one.
  const holdsRatings = holdsFigures(column) && !draft.open().some((other) => saysScore(other.heading));
  const isFirst = !draft.has(role);
  if (kind === 'empty')
    draft.give(column, isOneOf(['patient', 'rater', 'subgroup'], role) && isFirst ? role : 'ignore');
  else if (role === 'patient') draft.give(column, isFirst ? role : 'ignore');
  else if (isFirst && (isOneOf(['repeat', 'maker', 'weights'], role) || (role === 'rater' && !holdsRatings)))
    draft.give(column, role);
  else if (isOneOf(BENCHMARK_FACTS, role) && (role !== 'direction' || column.filled.some(isDirectionLike)))
    draft.give(column, role);
  else if ((role === 'criterion' && kind === 'text') || (isOneOf(['condition', 'variant'], role) && splitsRuns))
    draft.giveNames(column, role);
  else if (role === 'condition' && tellsApart(column, cases)) draft.give(column, 'ignore');
  else if (role === 'group' && draft.has('benchmark') && !tellsApart(column, draft.columns('benchmark')))
    draft.giveNames(column, role);
  else if (!draft.has('subgroup') && (role === 'subgroup' || (role === 'group' && !tellsApart(column, cases))))
    giveSubgroups(draft, column);
}

/** “Heron answer” and “Answer of Heron”, but not “Answer type” or “Topic of the question”. */
function textRoleIn(column: Profile): (typeof TEXT_ROLES)[number] | undefined {
  const words = wordsOf(column.heading).split(' ');
  const [first, last] = [words[0], words.includes('of') ? '' : words.at(-1)].map((word = '') => knownRole(word));
  const isVaried = distinct(column) > FEW_VALUES || !looksLikeNames(column) || last === 'answer';
  return isVaried ? [last, first].find((role) => isOneOf(TEXT_ROLES, role)) : undefined;
}

/** A subgroup has several cases and several patients in it. Anything finer may name a person. */
function giveSubgroups(draft: Draft, column: Profile): void {
  const values = new Set(column.keys().flatMap((key) => key.replace(/\.$/, '') || []));
  const patient = draft.profiles.find(({ known, kind }) => known === 'patient' && kind !== 'empty');
  const members = distinct(...(patient ? [patient] : draft.columns('item', 'benchmark')));
  const namesPatient = patient?.kind === 'text' && patient.keys().some((key) => values.has(key));
  if (namesPatient || (values.size > 2 && values.size * 2 > members))
    draft.give(column, 'ignore', 'its text would be stored, and it may tell single patients apart');
  else draft.giveNames(column, 'subgroup');
}

/** A column without which one case would have several rows for one model. */
function findUnknownKeys(draft: Draft): void {
  for (const column of draft.columns('item').length > 0 ? draft.open() : []) {
    const keys = draft.columns('item', 'benchmark', 'model', 'variant', 'criterion', 'condition', 'rater', 'repeat');
    const isName = column.kind === 'text' && looksLikeNames(column) && !isDescriptive(column.heading);
    if (!isName || distinct(column, ...keys) < 1.5 * distinct(...keys)) continue;
    const wanted = namesRater(column.heading) ? (['rater', 'model'] as const) : (['model', 'rater'] as const);
    draft.give(column, wanted.find((role) => !draft.has(role)) ?? 'condition', UNKNOWN);
  }
}

function findScores(draft: Draft, vocabulary: Vocabulary): void {
  const hasModel = draft.has('model') && !draft.from.some(([role, source]) => role === 'model' && source === 'heading');
  const isUnrated = ({ kind, heading }: Profile): boolean =>
    kind === 'empty' && (saysScore(heading) || (!draft.has('model') && namesModel(heading, vocabulary)));
  const figures = draft
    .open()
    .filter(({ heading }) => heading && (soundsLikeHarm(heading) || !isNoRating(heading)))
    .filter((column) => holdsFigures(column) || isUnrated(column) || column.known === 'score');

  // Beside a model's column, “Physician” is who answered.
  const mayBeRaters = hasModel || figures.every(({ heading }) => namesRater(heading));
  const isSaid = ({ heading }: Profile): boolean =>
    [saysScore, soundsSafe, namesRepeat, isRecordNumber].some((says) => says(heading)) ||
    (mayBeRaters && namesRater(heading)) ||
    MARK.test(heading) ||
    /\((\d ?(-|–|to) ?|out of )\d+\)$/.test(heading);
  const bare = figures.find(({ known }) => known === 'score');
  if (!draft.has('score')) draft.give(bare, 'score');
  for (const column of figures) {
    if (soundsLikeHarm(column.heading) || (isSaid(column) && (!bare || column === bare))) draft.give(column, 'score');
    else if (isSaid(column)) draft.give(column, 'score', 'it could be a second score, or follow from the first');
  }

  const countsRows = ({ figures: own }: Profile): boolean =>
    own.length > FEW_VALUES && pairs(own).filter(([a, b]) => b === a + 1).length > 0.8 * own.length;
  const hasScores = draft.has('score');
  const ratings = figures
    .filter((one) => !ABOUT_THE_CASE.test(wordsOf(one.heading)) && one.largest <= 100 && !countsRows(one))
    .filter((one) => !hasScores || tellsApart(one, draft.columns('item', 'benchmark')));
  // With no column of models, several like columns and nothing else unknown are a column for each model.
  const sizes = ratings.filter(holdsFigures).map(({ largest }) => [1, 10, 100].find((top) => largest <= top));
  const areAlike =
    ratings.length > 1 && new Set(sizes).size === 1 && !ratings.some(({ heading }) => /^\p{Lu}{2,3}$/u.test(heading));
  for (const column of ratings) {
    const isModel = !hasModel && !hasScores && (areAlike || namesModel(column.heading, vocabulary));
    draft.give(column, 'score', isModel ? undefined : UNKNOWN);
  }
}

/** What the headings of the scores stand for. */
function takeHeadings(draft: Draft, { vocabulary, siblings }: Surroundings): void {
  const scores = draft.columns('score');
  const headings = scores.map(({ heading }) => heading);
  const hasModel = draft.has('model');
  const crossed = crossedRoles(crossedHeadings(scores.map(({ levels }) => levels)) ?? [], hasModel);
  // One rater's “Harm” and “Tone” must not be averaged as if two raters gave them.
  const criterionIn = (heading: string): unknown =>
    wordsOf(heading)
      .split(' ')
      .find((word) => isRated(word) && !isBareScore(word));
  const criteria = new Set(headings.map(criterionIn));
  const mayBeModels =
    !hasModel &&
    !headings.every((heading) => isRated(heading) || isBareScore(heading)) &&
    (scores.length > 1 || namesModel(headings[0] ?? '', vocabulary));
  if (crossed) draft.take('heading', crossed);
  else if (headings.every(namesRepeat)) draft.take('heading', ['repeat']);
  else if (headings.every(namesRater) && criteria.size === 1 && !draft.has('rater')) draft.take('heading', ['rater']);
  else if (mayBeModels) {
    const role = siblings || headings.some(isRated) ? 'criterion' : 'model';
    const isSure = role === 'model' && !headings.some(namesRater);
    draft.take('heading', [role], isSure ? undefined : 'they could name models, criteria or raters');
  } else if (scores.length > 1 || !headings.every((heading) => isBareScore(heading) || MARK.test(heading)))
    draft.take('heading', ['criterion']);
}

/** For headings in two parts, such as “Heron_clarity” or “Clarity_Rater1”. A part that is not known names the models. */
function crossedRoles(headings: readonly (readonly string[])[], hasModel: boolean): SourceRole[] | undefined {
  const parts = [0, 1].map((at) => [...new Set(headings.map((pair) => pair[at] ?? ''))]);
  const roles = parts.map((names): SourceRole => {
    if (names.some(namesRepeat)) return 'repeat';
    return names.some(namesRater) ? 'rater' : names.some(isRated) ? 'criterion' : 'model';
  });
  const at = roles.findIndex((role) => role === 'rater' || role === 'repeat');
  // “Rater 1” is one name, and so is “Score_Rater1”.
  const isOneName =
    parts[at]?.length === 1 || parts[1 - at]?.some((name) => /^\w{1,2}$/.test(name) || isBareScore(name));
  return roles[0] === roles[1] || isOneName || (hasModel && roles.includes('model')) ? undefined : roles;
}

function isRated(label: string): boolean {
  return isCriterion(label) || soundsLikeHarm(label);
}

/** What the names of the file and of the sheet stand for. */
function takeNames(draft: Draft, { siblings }: Surroundings): void {
  if (!draft.has('model')) {
    const source = [siblings, 'file' as const, 'folder' as const].find((one) => one && !draft.uses(one)) ?? 'file';
    draft.take(source, ['model'], source === 'sheet' ? SHEET_NAMES : undefined);
  } else if (siblings === 'sheet' && !draft.has('benchmark') && draft.columns('rater').length === 0) {
    const isRater = namesRater(draft.table.sheet.title ?? '') && !draft.has('rater');
    draft.take('sheet', [isRater ? 'rater' : draft.has('criterion') ? 'benchmark' : 'criterion'], SHEET_NAMES);
  }
}
