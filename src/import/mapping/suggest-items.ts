import { pairs } from 'd3-array';
import { soundsLikeHarm, soundsSafe } from '../directions.ts';
import { nameKey } from '../names.ts';
import { type Draft, NOT_NAMES, type Surroundings, UNKNOWN } from './draft.ts';
import { isDirectionLike } from './facts.ts';
import {
  isAggregate,
  isCriterion,
  isDescriptive,
  knownRole,
  namesRater,
  namesRepeat,
  saysScore,
  wordsOf,
} from './headings.ts';
import { BENCHMARK_FACTS, BENCHMARK_TEXTS, isOneOf, type Role, TEXT_ROLES } from './mapping.ts';
import { distinct, holdsFigures, largest, looksLikeNames, type Profile, tellsApart } from './profile.ts';
import { spreadOf } from './spreads.ts';
import { suggestSources } from './suggest-sources.ts';
import { isRecordNumber } from './table.ts';
import { namesModel } from './vocabulary.ts';

/** So few values, such as wards or shifts, cannot be the patients of a study. */
const FEW_VALUES = 6;
const ABOUT_THE_CASE =
  /\b(age|sex|gender|length|words|difficulty|hardness|level|time|wait|seconds|label|confidence|id)\b/;

/** For a table with a row for each item. Any column of unknown meaning is a doubt, since it may be the patient or a harm. */
export function suggestForItems(draft: Draft, surroundings: Surroundings, isItemNamed: boolean): void {
  for (const column of draft.open()) giveKnownRole(draft, column);
  findUnknownKeys(draft);
  findScores(draft, surroundings);
  const cases = draft.columns('item', 'benchmark');
  for (const column of draft.open()) {
    const isConstant = column.kind === 'empty' || (distinct(column) === 1 && draft.table.sample.length > 1);
    const isProse = column.kind === 'text' && !looksLikeNames(column, true);
    const isSorting =
      column.kind === 'text' &&
      distinct(column) <= FEW_VALUES &&
      !tellsApart(column, draft.columns('item', 'benchmark', 'model'));
    if (isConstant) draft.give(column, 'ignore');
    else if (isProse) draft.give(column, 'text', distinct(column) >= distinct(...cases) ? undefined : UNKNOWN);
    else if (isDescriptive(column.heading) || isAggregate(column.heading) || spreadOf(column.heading))
      draft.omit(column, 'not a rating');
    else if (isItemNamed && isSorting && !soundsLikeHarm(column.heading)) draft.omit(column, 'given no role');
    else
      draft.give(
        column,
        /\b(patient|mrn)\b/.test(wordsOf(column.heading)) && !tellsApart(column, cases) ? 'patient' : 'ignore',
        UNKNOWN,
      );
  }
  suggestSources(draft, surroundings);
}

function giveKnownRole(draft: Draft, column: Profile): void {
  const words = wordsOf(column.heading).split(' ');
  const role = knownRole(column.heading);
  // “Heron answer” and “Answer of Heron”, but not “Answer type” or “Topic of the question”.
  const isVaried =
    !role &&
    column.kind === 'text' &&
    (distinct(column) > FEW_VALUES || !looksLikeNames(column) || /^(answer|response|output)$/.test(words.at(-1) ?? ''));
  const hints = isVaried
    ? [words.includes('of') ? '' : words.at(-1), words[0]].map((word = '') => knownRole(word))
    : [role];
  const textRole = hints.find((one) => isOneOf(TEXT_ROLES, one));
  const isMark = /^note$/i.test(column.heading) && column.kind === 'number';
  if (textRole && !isMark) draft.give(column, textRole);
  if (!role || role === 'score' || isOneOf(BENCHMARK_TEXTS, role)) return;
  if (column.kind === 'empty') {
    draft.give(column, isOneOf(['patient', 'rater', 'subgroup'], role) && !draft.has(role) ? role : 'ignore');
    return;
  }

  const cases = draft.columns('item', 'benchmark');
  const runs = draft.columns('item', 'benchmark', 'model', 'criterion');
  // Ratings under “Clinician” are that rater's, and do not name one.
  if (
    role === 'rater' &&
    column.kind !== 'text' &&
    !draft.open().some((other) => other !== column && saysScore(other.heading))
  )
    return;
  if (role === 'patient' && draft.has(role)) draft.give(column, 'ignore');
  else if (isOneOf(['patient', 'rater', 'repeat', 'maker', 'weights'], role) && !draft.has(role))
    draft.give(column, role);
  else if (isOneOf(BENCHMARK_FACTS, role) && (role !== 'direction' || column.filled.some(isDirectionLike)))
    draft.give(column, role);
  else if (role === 'criterion' && column.kind === 'text') giveNames(draft, column, role);
  else if (role === 'condition' && !/temp/i.test(column.heading) && tellsApart(column, cases))
    giveNames(draft, column, tellsApart(column, runs) ? role : 'ignore');
  else if (role === 'variant' && tellsApart(column, runs)) giveNames(draft, column, role);
  else if (role === 'group' && draft.has('benchmark') && !tellsApart(column, draft.columns('benchmark')))
    giveNames(draft, column, role);
  else if ((role === 'subgroup' || role === 'group') && !draft.has('subgroup') && !tellsApart(column, cases))
    giveSubgroups(draft, column);
  else if (role === 'subgroup' && !draft.has('subgroup')) giveSubgroups(draft, column);
}

function giveNames(draft: Draft, column: Profile, role: Role): void {
  if (role === 'ignore' || looksLikeNames(column)) draft.give(column, role);
  else draft.give(column, 'ignore', NOT_NAMES);
}

/** A subgroup has several cases and several patients in it. Anything finer may name a person. */
function giveSubgroups(draft: Draft, column: Profile): void {
  const values = new Set(column.keys().flatMap((key) => key.replace(/\.$/, '') || []));
  const patient = draft.profiles.find(({ heading, kind }) => knownRole(heading) === 'patient' && kind !== 'empty');
  const members = distinct(...(patient ? [patient] : draft.columns('item', 'benchmark')));
  const isFine = values.size > 2 && values.size * 2 > members;
  const namesPatient = patient?.kind === 'text' && patient.filled.some((cell) => values.has(nameKey(String(cell))));
  if (isFine || namesPatient)
    draft.give(column, 'ignore', 'its text would be kept, and it may tell single patients apart');
  else giveNames(draft, column, 'subgroup');
}

/** A column without which one case would have several rows for one model. */
function findUnknownKeys(draft: Draft): void {
  for (const column of draft.open()) {
    const keys = draft.columns('item', 'benchmark', 'model', 'variant', 'criterion', 'condition', 'rater', 'repeat');
    const isName = column.kind === 'text' && looksLikeNames(column) && !isDescriptive(column.heading);
    if (!isName || draft.columns('item').length === 0 || distinct(column, ...keys) < 1.5 * distinct(...keys)) continue;
    const isRater = namesRater(column.heading) && !draft.has('rater');
    const isModel = !draft.has('model') && !isRater;
    draft.give(column, isModel ? 'model' : draft.has('rater') ? 'condition' : 'rater', UNKNOWN);
  }
}

function countsRows({ figures }: Profile): boolean {
  return figures.length > FEW_VALUES && pairs(figures).filter(([a, b]) => b === a + 1).length > 0.8 * figures.length;
}

function findScores(draft: Draft, { vocabulary }: Surroundings): void {
  const isUnrated = ({ kind, heading }: Profile): boolean =>
    kind === 'empty' && (saysScore(heading) || (!draft.has('model') && namesModel(heading, vocabulary)));
  const isAside = ({ heading }: Profile): boolean =>
    !soundsLikeHarm(heading) &&
    (isDescriptive(heading) || (isAggregate(heading) && !isCriterion(heading)) || Boolean(spreadOf(heading)));
  const figures = draft
    .open()
    .filter(
      (column) =>
        (holdsFigures(column) || isUnrated(column) || knownRole(column.heading) === 'score') &&
        column.heading &&
        !isAside(column),
    );

  const hasModel = draft.has('model') && !draft.from.some(([role, source]) => role === 'model' && source === 'heading');
  // Beside a model's column, “Physician” is who answered.
  const areRatersKnown = hasModel || figures.every(({ heading }) => namesRater(heading));
  const isSaid = ({ heading }: Profile): boolean =>
    saysScore(heading) ||
    soundsSafe(heading) ||
    namesRepeat(heading) ||
    isRecordNumber(heading) ||
    (areRatersKnown && namesRater(heading)) ||
    /^note$/i.test(heading) ||
    /\((\d ?(-|–|to) ?|out of )\d+\)$/.test(heading);
  const bare = figures.find(({ heading }) => knownRole(heading) === 'score');
  if (!draft.has('score')) draft.give(bare, 'score');
  for (const column of figures) {
    if (soundsLikeHarm(column.heading) || (isSaid(column) && (!bare || column === bare))) draft.give(column, 'score');
    else if (isSaid(column)) draft.give(column, 'score', 'it could be a second score, or follow from the first');
  }

  const rest = figures.filter((column) => draft.open().includes(column));
  const couldBeRating = (column: Profile): boolean =>
    !ABOUT_THE_CASE.test(wordsOf(column.heading)) && largest(column) <= 100 && !countsRows(column);
  if (hasModel || draft.has('score')) {
    const size = Math.max(0, ...draft.columns('score').map(largest));
    const cases = draft.columns('item', 'benchmark');
    const isOfAnswers = (column: Profile): boolean =>
      !draft.has('score') || (tellsApart(column, cases) && largest(column) <= Math.max(5, size));
    for (const column of rest.filter((one) => couldBeRating(one) && isOfAnswers(one)))
      draft.give(column, 'score', UNKNOWN);
    return;
  }
  // With no column of models, several like columns and nothing else unknown are a column for each model.
  const ratings = rest.filter(couldBeRating);
  const bandOf = (column: Profile): number => [1, 10, 100].findIndex((top) => largest(column) <= top);
  const areAlike =
    ratings.length > 1 &&
    new Set(ratings.filter(holdsFigures).map(bandOf)).size === 1 &&
    !ratings.some(({ heading }) => /^\p{Lu}{2,3}$/u.test(heading));
  for (const column of ratings)
    draft.give(column, 'score', areAlike || namesModel(column.heading, vocabulary) ? undefined : UNKNOWN);
}
