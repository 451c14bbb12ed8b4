import { mean } from 'd3-array';
import { type Draft, NOT_NAMES, SHEET_NAMES, type Surroundings, UNKNOWN } from './draft.ts';
import { ISO_DATE, isDirectionLike } from './facts.ts';
import { isBareScore, isMetric, METHOD, namesCondition } from './headings.ts';
import { BENCHMARK_FACTS, BENCHMARK_TEXTS, isOneOf, type Role } from './mapping.ts';
import { distinct, holdsFigures, keysOf, looksLikeNames, type Profile, tellsApart } from './profile.ts';
import { COUNTED } from './score-cells.ts';
import { suggestFigures } from './suggest-figures.ts';
import { descriptionEnd, SECTION } from './table.ts';
import { namesBenchmark, namesModel } from './vocabulary.ts';

/** These tell repeats of one measurement apart, so two scores under them are a clash to settle. */
const REPEAT =
  /(^|[ _-])(run|seed|trial|fold|repeat|replicate|epoch|rater|reviewer|date|time|timestamp|source|url|link|file|path)s?([ _-]|\d|$)/i;
const KEY_ROLES = ['model', 'benchmark', 'criterion', 'group', 'condition', 'variant'] as const;

export const TAKEN_AS_REPEATS =
  'scores that differ only by it are taken as repeats, since a rule for duplicates is given';

/** For a table whose figures are whole benchmarks' scores. */
export function suggestForSummary(draft: Draft, surroundings: Surroundings): void {
  if (!draft.has('model') || !draft.has('benchmark')) findSide(draft, surroundings);
  findFacts(draft);
  findSettings(draft, surroundings);
  findDescriptions(draft);
  suggestFigures(draft, surroundings.vocabulary);
  if (!surroundings.mapping.ignoresConditions) findUnknownNames(draft);
  takeSources(draft, surroundings);
}

/** For a table that this program wrote, where a model may have any name. */
export function suggestForExport(draft: Draft): void {
  const end = descriptionEnd(draft.table.headings);
  for (const column of draft.open()) {
    const { index, heading, kind, figures } = column;
    const role = /^items$/i.test(heading) ? 'n' : column.known;
    const isKnown =
      isOneOf(['benchmark', 'criterion', 'group', 'n', ...BENCHMARK_FACTS], role) &&
      (!draft.has(role) || role === 'direction');
    const isModel = index >= end && heading && (kind !== 'text' || figures.length > 0);
    draft.give(column, isKnown && (index < end || kind === 'text') ? role : isModel ? 'score' : 'ignore');
  }
  draft.take('heading', ['model']);
}

/** Settles what the rows are, in a table that does not have a column for both models and benchmarks. */
function findSide(draft: Draft, { mapping: { layout }, vocabulary }: Surroundings): void {
  const texts = draft.open().filter(({ kind, heading }) => kind === 'text' && heading !== SECTION);
  const [named] = draft.columns('model', 'benchmark');
  const side =
    named ??
    draft.open().find(({ known, kind }) => kind !== 'empty' && isOneOf(['model', 'benchmark'], known)) ??
    texts.find(({ heading }) => METHOD.test(heading)) ??
    texts.slice(0, 2).find((column) => distinct(column) === draft.table.sample.length) ??
    texts[0];
  if (layout === 'long') draft.give(draft.headed('item'), 'benchmark');
  else if (layout) draft.give(side, layout === 'rows' ? 'model' : 'benchmark');
  if (!side || draft.roles.has(side)) return;
  const isOfMetrics = side.known === 'criterion';
  if (draft.has('model') || draft.has('benchmark'))
    return void draft.give(side, draft.has('model') ? 'benchmark' : 'model', isOfMetrics ? undefined : UNKNOWN);

  // Each known name is a vote on whether the rows are models.
  const isModel = (label: string): boolean => namesModel(label, vocabulary);
  const isBenchmark = (label: string): boolean => namesBenchmark(label, vocabulary);
  const isMeasure = (label: string): boolean => isBenchmark(label) || isMetric(label) || COUNTED.test(label);
  const top = draft.open().filter(holdsFigures);
  const votes =
    (mean(top, ({ levels }) => Number(levels.some(isBenchmark)) - Number(levels.some(isModel))) ?? 0) +
    (mean(side.filled.map(draft.table.text), (label) => Number(isModel(label)) - Number(isMeasure(label))) ?? 0) +
    (isOfMetrics ? -1 : Number(METHOD.test(side.heading)));
  const isClear = Math.abs(votes) >= 0.25 && looksLikeNames(side, true);
  draft.give(side, votes < 0 ? 'benchmark' : 'model', isClear ? undefined : 'it could list models or benchmarks');
}

/** Columns that describe each row's benchmark or model. */
function findFacts(draft: Draft): void {
  const [[model], [benchmark]] = [draft.columns('model'), draft.columns('benchmark')];
  const hasScoreColumn = draft.open().some(({ heading }) => isBareScore(heading));
  for (const column of draft.open()) {
    const { known: role, kind, heading } = column;
    // A model may be called “Access”. Whole numbers may be codes, such as 1 for “higher is better”.
    const isScore = kind === 'number' && !column.isWhole && role !== 'min' && role !== 'max';
    // A study may call one of its conditions a direction, as in “English to Spanish”.
    const isFree = role === 'direction' ? column.filled.some(isDirectionLike) : role && !draft.has(role);
    if (role === 'benchmark' && benchmark && /id$/i.test(heading)) draft.give(column, 'alias');
    if (!isFree || isScore || kind === 'empty' || isOneOf(BENCHMARK_TEXTS, role)) continue;
    if (role === 'criterion' && kind === 'text') {
      const isBenchmark = !draft.has('benchmark') && model && hasScoreColumn && tellsApart(column, [model]);
      draft.give(column, isBenchmark ? 'benchmark' : role, looksLikeNames(column) ? undefined : NOT_NAMES);
    } else if (isOneOf(BENCHMARK_FACTS, role) && (benchmark || hasScoreColumn)) draft.give(column, role);
    else if (isOneOf(['maker', 'weights'], role) && model && kind !== 'number') draft.give(column, role);
  }
  const group = draft
    .open()
    .find(({ known, heading, kind }) => kind === 'text' && (known === 'group' || heading === SECTION));
  if (!benchmark || !group || !looksLikeNames(group)) return;
  // In a table that lists models too, “Group” may be about them.
  if (!model || /categ|task|test/i.test(group.heading) || !tellsApart(group, [benchmark])) draft.give(group, 'group');
}

/** A column describes benchmarks, or models, only if it says one thing of each. It need not say it in every row. */
function findDescriptions(draft: Draft): void {
  for (const column of draft.open()) {
    const { heading, kind } = column;
    const role = /^(model )?(size|param(eter)?s)( ?\(B\))?$/i.test(heading) ? 'size' : column.known;
    const has = (form: RegExp): boolean => column.filled.some((cell) => form.test(draft.table.text(cell)));
    const isOfModels =
      (role === 'size' && (/\(B\)/i.test(heading) || has(/\d ?B$/i))) || (role === 'released' && has(ISO_DATE));
    if (!role || !(isOfModels || (isOneOf(BENCHMARK_TEXTS, role) && kind === 'text')) || draft.has(role)) continue;
    const subject = draft.columns(isOfModels ? 'model' : 'benchmark');
    const texts = draft.table.sample.map((cells) => draft.table.text(cells[column.index]));
    const said = keysOf(subject).flatMap((name, row) => (texts[row] ? [[name, texts[row]] as const] : []));
    const last = new Map(said);
    if (subject.length > 0 && said.every(([name, text]) => last.get(name) === text)) draft.give(column, role);
  }
}

/** Known settings count only where they tell apart rows of one model and benchmark. */
function findSettings(draft: Draft, { mapping }: Surroundings): void {
  for (const column of draft.open()) {
    const { known, kind, heading } = column;
    const isSetting =
      isOneOf(['condition', 'variant'], known) ||
      (kind === 'text' && (isOneOf(['direction', 'prompt'], known) || heading === SECTION || METHOD.test(heading)));
    // Over fractions, “Precision” is a score.
    const isScore = kind === 'number' && !column.isWhole && !/temp|size|param/i.test(heading);
    if (!isSetting || isScore || !looksLikeNames(column) || !tellsApart(column, draft.columns(...KEY_ROLES))) continue;
    if (mapping.ignoresConditions) draft.omit(column, TAKEN_AS_REPEATS);
    else draft.give(column, known === 'variant' ? known : settingRole(draft, column));
  }
}

/** A setting that most models were run under makes a benchmark of each value, so that like meets like. Any other makes a model of each. */
function settingRole(draft: Draft, column: Profile): Role {
  const [model] = draft.columns('model');
  if (!model || /subset|split|lang/i.test(column.heading)) return 'condition';
  return distinct(model, column) >= 1.5 * Math.max(distinct(model), distinct(column)) ? 'condition' : 'variant';
}

/** Other text is ignored, unless rows could not be told apart without it. */
function findUnknownNames(draft: Draft): void {
  const [score, other] = draft.columns('score');
  for (const column of draft.open()) {
    if (REPEAT.test(column.heading) || !tellsApart(column, draft.columns(...KEY_ROLES))) continue;
    const isBenchmark = !draft.has('benchmark') && !other && score && namesNoTest(score);
    if (!looksLikeNames(column) || column.known === 'patient') draft.give(column, 'ignore', NOT_NAMES);
    else
      draft.give(
        column,
        isBenchmark ? 'benchmark' : settingRole(draft, column),
        `${UNKNOWN}, and its text would be stored`,
      );
  }
}

function namesNoTest({ heading }: Profile): boolean {
  return isMetric(heading) || isBareScore(heading);
}

/** What the headings of the scores, and the names of the file and of the sheet, stand for. */
function takeSources(draft: Draft, { mapping, vocabulary, siblings, hasRivalSheet }: Surroundings): void {
  const scores = draft.columns('score');
  const areMetrics = scores.every((column) => namesNoTest(column) && column.levels.length === 1);
  const { title = '', isTypeset } = draft.table.sheet;
  // A workbook may have a sheet for each patient. A paper's captions name none.
  const isKnown = namesModel(title, vocabulary) || namesBenchmark(title, vocabulary) || namesCondition(title);
  const sheetDoubt = isTypeset || isKnown ? undefined : SHEET_NAMES;
  if (!draft.has('model')) {
    const source = areMetrics && mapping.layout !== 'columns' ? (siblings ?? 'file') : 'heading';
    draft.take(source, ['model'], source === 'sheet' ? sheetDoubt : undefined);
  }
  if (hasRivalSheet && !mapping.ignoresConditions && !(title.length < 12 && REPEAT.test(title)))
    draft.take('sheet', [!draft.has('benchmark') && areMetrics ? 'benchmark' : 'condition'], sheetDoubt);
  if (!draft.has('benchmark')) {
    const areModels = scores.every(
      ({ heading }) => namesModel(heading, vocabulary) && !namesBenchmark(heading, vocabulary),
    );
    const looksTurned = !mapping.layout && scores.length > 1 && areModels;
    draft.take('heading', ['benchmark'], looksTurned ? 'they look like the names of models' : undefined);
  } else if (scores.length > 1 || !scores.every(({ heading }) => isBareScore(heading)))
    draft.take('heading', ['criterion']);
}
