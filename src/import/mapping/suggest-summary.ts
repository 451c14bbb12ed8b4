import { mean } from 'd3-array';
import { type Draft, NOT_NAMES, type Surroundings, UNKNOWN } from './draft.ts';
import { ISO_DATE, isDirectionLike } from './facts.ts';
import { isBareScore, isMetric, knownRole } from './headings.ts';
import { BENCHMARK_FACTS, BENCHMARK_TEXTS, isOneOf, type Role } from './mapping.ts';
import {
  distinct,
  holdsFigures,
  isWhole,
  keysOf,
  looksLikeNames,
  mostAlike,
  type Profile,
  tellsApart,
} from './profile.ts';
import { COUNTED } from './score-cells.ts';
import { suggestFigures } from './suggest-figures.ts';
import { descriptionEnd, isDeclaration, SECTION } from './table.ts';
import { namesBenchmark, namesModel } from './vocabulary.ts';

/** These tell repeats of one measurement apart, so two scores under them are a clash to settle. */
const REPEAT =
  /(^|[ _-])(run|seed|trial|fold|repeat|replicate|epoch|rater|reviewer|date|time|timestamp|source|url|link|file|path)s?([ _-]|\d|$)/i;

/** For a table whose figures are whole benchmarks' scores. */
export function suggestForSummary(draft: Draft, surroundings: Surroundings): void {
  if (isDeclaration(draft.table.headings)) {
    suggestForExport(draft);
    return;
  }
  findSide(draft, surroundings);
  findFacts(draft);
  findSettings(draft, surroundings);
  findDescriptions(draft);
  suggestFigures(draft, surroundings);
  findUnknownNames(draft, surroundings);
  takeHeadings(draft, surroundings);
}

function suggestForExport(draft: Draft): void {
  const end = descriptionEnd(draft.table.headings);
  for (const column of draft.open()) {
    const role = /^items$/i.test(column.heading) ? 'n' : knownRole(column.heading);
    // A model may have the name of a description.
    const isDescription = column.index < end || column.kind === 'text';
    const isKnown =
      isOneOf(['benchmark', 'criterion', 'group', 'n', ...BENCHMARK_FACTS], role) &&
      (!draft.has(role) || role === 'direction');
    if (isKnown && isDescription) draft.give(column, role);
    else
      draft.give(
        column,
        column.index < end || !column.heading || (column.kind === 'text' && column.figures.length === 0)
          ? 'ignore'
          : 'score',
      );
  }
  draft.take('heading', ['model']);
}

/** Settles what the rows are, in a table that does not have a column for both models and benchmarks. */
function findSide(draft: Draft, { mapping: { layout }, vocabulary }: Surroundings): void {
  if (draft.has('model') && draft.has('benchmark')) return;
  const texts = draft.open().filter(({ kind, heading }) => kind === 'text' && heading !== SECTION);
  const rows = draft.table.sample.length;
  const [named] = draft.columns('model', 'benchmark');
  const side =
    named ??
    draft.open().find(({ heading, kind }) => kind !== 'empty' && isOneOf(['model', 'benchmark'], knownRole(heading))) ??
    texts.find(({ heading }) => /^(methods?|approach|agent)$/i.test(heading)) ??
    texts.slice(0, 2).find((column) => distinct(column) === rows) ??
    texts[0];
  if (!side) return;
  if (layout === 'rows' || layout === 'columns') {
    draft.give(side, layout === 'rows' ? 'model' : 'benchmark');
    return;
  }
  if (layout === 'long')
    draft.give(
      texts.find(({ heading }) => knownRole(heading) === 'item'),
      'benchmark',
    );
  if (named) return;
  if (draft.has('model') || draft.has('benchmark')) {
    draft.give(
      side,
      draft.has('model') ? 'benchmark' : 'model',
      knownRole(side.heading) === 'criterion' ? undefined : UNKNOWN,
    );
    return;
  }

  const top = draft
    .open()
    .filter(holdsFigures)
    .map(({ index }) => draft.table.levels[index] ?? []);
  const left = side.filled.map((cell) => [draft.table.text(cell)]);
  const share = (labels: string[][], names: typeof namesModel): number =>
    mean(labels, (levels) => Number(levels.some((label) => names(label, vocabulary)))) ?? 0;
  const lead =
    share(top, namesBenchmark) +
    share(left, namesModel) -
    share(left, (label) => namesBenchmark(label, vocabulary) || isMetric(label) || COUNTED.test(label)) -
    share(top, namesModel);
  const corner =
    knownRole(side.heading) === 'criterion' ? -1 : /^(methods?|approach|agent)$/i.test(side.heading) ? 1 : 0;
  const isClear = Math.abs(lead + corner) >= 0.25 && looksLikeNames(side, true);
  draft.give(
    side,
    lead + corner < 0 ? 'benchmark' : 'model',
    isClear ? undefined : 'it could list the models or the benchmarks',
  );
}

/** Columns that describe each row's benchmark or model. */
function findFacts(draft: Draft): void {
  const [model, benchmark] = [draft.columns('model')[0], draft.columns('benchmark')[0]];
  const figures = draft.open().filter(({ heading }) => isBareScore(heading));
  for (const column of draft.open()) {
    const role = knownRole(column.heading);
    // A model may be called “Access”. Whole numbers may be codes, such as 1 for “higher is better”.
    if (
      !role ||
      (draft.has(role) && role !== 'direction') ||
      column.kind === 'empty' ||
      (column.kind === 'number' && !isWhole(column) && role !== 'min' && role !== 'max')
    )
      continue;
    if (role === 'criterion' && column.kind === 'text') {
      const isBenchmark = !draft.has('benchmark') && model && figures.length > 0 && tellsApart(column, [model]);
      draft.give(column, isBenchmark ? 'benchmark' : role, looksLikeNames(column) ? undefined : NOT_NAMES);
    }
    // A study may call one of its conditions a direction, as in “English to Spanish”.
    else if (role === 'direction' && !column.filled.some(isDirectionLike)) continue;
    else if (isOneOf(BENCHMARK_TEXTS, role)) continue;
    else if (isOneOf(BENCHMARK_FACTS, role) && (benchmark || figures.length > 0)) draft.give(column, role);
    else if (role === 'benchmark' && benchmark && /id$/i.test(column.heading)) draft.give(column, 'alias');
    else if ((role === 'maker' || role === 'weights') && model && column.kind !== 'number') draft.give(column, role);
  }
  const id =
    benchmark && draft.open().find(({ heading }) => knownRole(heading) === 'benchmark' && /id$/i.test(heading));
  draft.give(id, 'alias');
  const group = draft
    .open()
    .find(({ heading, kind }) => kind === 'text' && (knownRole(heading) === 'group' || heading === SECTION));
  if (!benchmark || !group || !looksLikeNames(group)) return;
  // In a table that lists models too, “Group” may be about them.
  const isOfBenchmarks = !model || /categ|task|test/i.test(group.heading) || !tellsApart(group, [benchmark]);
  if (isOfBenchmarks) draft.give(group, 'group');
}

/** A column describes benchmarks, or models, only if it says one thing of each. */
function findDescriptions(draft: Draft): void {
  for (const column of draft.open()) {
    const { heading, kind } = column;
    const role = /^(model )?(size|param(eter)?s)( ?\(B\))?$/i.test(heading) ? 'size' : knownRole(heading);
    const has = (form: RegExp): boolean => column.filled.some((cell) => form.test(draft.table.text(cell)));
    const isOfModels =
      (role === 'size' && (/\(B\)/i.test(heading) || has(/\d ?B$/i))) || (role === 'released' && has(ISO_DATE));
    const isOfBenchmarks = isOneOf(BENCHMARK_TEXTS, role) && kind === 'text';
    const subject = draft.columns(isOfModels ? 'model' : 'benchmark');
    if (
      role &&
      (isOfModels || isOfBenchmarks) &&
      subject.length > 0 &&
      !draft.has(role) &&
      saysOneThing(draft, column, subject)
    )
      draft.give(column, role);
  }
}

/** It need not say it in every row. */
function saysOneThing({ table }: Draft, { index }: Profile, subject: readonly Profile[]): boolean {
  const subjects = keysOf(subject);
  const said = table.sample
    .map((cells, row) => [subjects[row], table.text(cells[index])] as const)
    .filter(([, text]) => text);
  const last = new Map(said);
  return said.every(([one, text]) => last.get(one) === text);
}

function keyColumns(draft: Draft): Profile[] {
  return draft.columns('model', 'benchmark', 'criterion', 'group', 'condition', 'variant');
}

/** Known settings count only where they tell apart rows of one model and benchmark. */
function findSettings(draft: Draft, { mapping }: Surroundings): void {
  for (const column of draft.open()) {
    const role = knownRole(column.heading);
    const isSetting =
      role === 'condition' ||
      role === 'variant' ||
      (column.kind === 'text' &&
        (role === 'direction' || role === 'prompt' || column.heading === SECTION || /^method$/i.test(column.heading)));
    if (!isSetting || !looksLikeNames(column) || !tellsApart(column, keyColumns(draft))) continue;
    // Over fractions, “Precision” is a score.
    if (column.kind === 'number' && !isWhole(column) && !/temp|size|param/i.test(column.heading)) continue;
    if (mapping.ignoresConditions)
      draft.omit(column, 'scores that differ only by it are taken as repeats, since a rule for duplicates is given');
    else draft.give(column, role === 'variant' ? role : settingRole(draft, column));
  }
}

/** A setting that most models were run under makes a benchmark of each value, so that like meets like. Any other makes a model of each. */
function settingRole(draft: Draft, column: Profile): Role {
  const [model] = draft.columns('model');
  if (!model || /subset|split|lang/i.test(column.heading)) return 'condition';
  const pairs = distinct(model, column);
  return pairs >= 1.5 * distinct(model) && pairs >= 1.5 * distinct(column) ? 'condition' : 'variant';
}

/** Other text is ignored, unless rows could not be told apart without it. */
function findUnknownNames(draft: Draft, { mapping }: Surroundings): void {
  for (const column of draft.open()) {
    const keys = keyColumns(draft);
    const isNeeded = mostAlike(keys, draft.table.sample.length) > 1 && tellsApart(column, keys);
    if (!isNeeded || REPEAT.test(column.heading) || mapping.ignoresConditions) continue;
    if (!looksLikeNames(column) || knownRole(column.heading) === 'patient') draft.give(column, 'ignore', NOT_NAMES);
    const [score, other] = draft.columns('score');
    const isBenchmark =
      !draft.has('benchmark') && !other && score && (isBareScore(score.heading) || isMetric(score.heading));
    draft.give(
      column,
      isBenchmark ? 'benchmark' : settingRole(draft, column),
      'its meaning is not known, and its text would be kept as names',
    );
  }
}

function takeHeadings(draft: Draft, { mapping, vocabulary, siblings, hasRivalSheet }: Surroundings): void {
  const scores = draft.columns('score');
  const { title = '' } = draft.table.sheet;
  const areMetrics = scores.every(
    ({ heading, index }) => (isMetric(heading) || isBareScore(heading)) && draft.table.levels[index]?.length === 1,
  );
  const isSheetTelling = hasRivalSheet && !mapping.ignoresConditions && !(title.length < 12 && REPEAT.test(title));
  if (!draft.has('model')) {
    if (areMetrics && mapping.layout !== 'columns') draft.take(siblings ?? 'file', ['model']);
    else draft.take('heading', ['model']);
  }
  if (isSheetTelling) draft.take('sheet', [!draft.has('benchmark') && areMetrics ? 'benchmark' : 'condition']);
  if (!draft.has('benchmark')) {
    const looksTurned =
      !mapping.layout &&
      scores.length > 1 &&
      scores.every(({ heading }) => namesModel(heading, vocabulary) && !namesBenchmark(heading, vocabulary));
    draft.take('heading', ['benchmark'], looksTurned ? 'they look like the names of models' : undefined);
  } else if (scores.length > 1 || !scores.every(({ heading }) => isBareScore(heading)))
    draft.take('heading', ['criterion']);
}
