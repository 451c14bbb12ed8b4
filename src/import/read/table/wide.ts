import { getOrCompute } from '../../../domain/collections.ts';
import { quoted } from '../../input-error.ts';
import { checkCount } from '../../limits.ts';
import { hasRole, headingPositions, isAggregate, isDescriptive } from '../../mapping/headings.ts';
import { companionOf, halfWidthIn } from '../../mapping/spreads.ts';
import {
  addEntry,
  emptySeries,
  type ReadChoices,
  type ResultTable,
  type Series,
  type Skipped,
  type Vocabulary,
} from '../../observations.ts';
import { hasPlus, isDotted, isMissing, isNumeric, numberReader } from '../../sheets/numbers.ts';
import { cellAt, type Frame, placeAt, sourceCell, textAt } from '../../sheets/sheet.ts';
import { attributePositions, parseTruth, readAttributes } from './attributes.ts';
import { changeLines } from './changes.ts';
import { qualified } from './conditions.ts';
import { namesBenchmark, namesModel } from './layout.ts';
import {
  columnLines,
  isCompanionLine,
  type Line,
  rowLines,
  scoreLines,
  shortRowNotes,
  toldApart,
  withCompanionsOfModels,
} from './lines.ts';
import { sectionsOf, withGroupsContinued, withNamesContinued } from './merged-cells.ts';
import { holdsNames, sideColumn } from './name-columns.ts';
import { withPercentScales } from './percentages.ts';

/** Every export has these headings. */
export function isDeclaration(headings: readonly string[]): boolean {
  return (['metric', 'scale', 'direction'] as const).every((role) =>
    headings.some((heading) => hasRole(heading, role)),
  );
}

/** A table with models along one side and benchmarks along the other. */
export function readWide(
  written: Frame,
  layout: 'rows' | 'columns',
  { decimal, ignoresConditions }: ReadChoices,
  vocabulary: Vocabulary,
): ResultTable {
  const { file } = written;
  const inRows = layout === 'rows';
  const side = sideColumn(written);
  // A rough count first, so that a table far past the limit is refused at once. The exact one follows.
  checkCount(inRows ? 'models' : 'benchmarks', written.body.length / 4, file);
  const isDeclared = !inRows && isDeclaration(written.headings);
  const { frame, sections } = isDeclared
    ? { frame: written, sections: new Map<number, string>() }
    : unmerged(written, side, inRows);

  const allRows = rowLines(frame, side);
  const allColumns = columnLines(frame, side, (label) => (inRows ? namesBenchmark : namesModel)(label, vocabulary));
  const modelSide = inRows ? allRows : allColumns;
  const at = (model: Line, benchmark: Line): [row: number, column: number] =>
    inRows ? [model.index, benchmark.index] : [benchmark.index, model.index];
  // A count after each model is that model's own.
  const hasOwnCounts = !inRows && headingPositions(frame.headings, 'items').length > 1;
  const attributes = attributePositions(
    modelSide.map(({ label }) => (hasOwnCounts && hasRole(label, 'items') ? '' : label)),
    (position) =>
      (inRows ? allColumns : allRows).map((benchmark) => cellAt(frame, ...at(modelSide[position] as Line, benchmark))),
  );
  const attributeLines = new Set([...attributes.values()].map((position) => modelSide[position]));
  const isWanted = (line: Line): boolean => !attributeLines.has(line);
  const attributeColumns = inRows ? [] : [...attributeLines].map((line) => line?.index);
  const named = isDeclared
    ? { rows: allRows, used: [], notes: [] }
    : toldApart(frame, allRows.filter(isWanted), sections, [side, ...attributeColumns], { inRows, ignoresConditions });
  const facts = inRows ? factColumns(frame) : {};
  const used = [...named.used, ...Object.values(facts)];

  const skipped: Skipped[] = [];
  const { rows, columns } = scoreLines(
    frame,
    named.rows,
    allColumns.filter((line) => isWanted(line) && !used.includes(line.index)),
    {
      skipped,
      mustHoldScores: (label) => isDeclared || namesBenchmark(label, vocabulary),
    },
  );
  const benchmarks = inRows ? columns : rows;
  const candidates = (inRows ? rows : isDeclared ? columns : withCompanionsOfModels(frame, columns)).filter(
    ({ label }) => {
      if (isDeclared || !(isAggregate(label) || (!inRows && isDescriptive(label)))) return true;
      skipped.push({ what: quoted(label), why: 'not a model' });
      return false;
    },
  );
  const changes = isDeclared
    ? []
    : changeLines(candidates, (model) => benchmarks.map((benchmark) => cellAt(frame, ...at(model, benchmark))));
  skipped.push(...changes.map(({ label }) => ({ what: quoted(label), why: 'a gain or a loss, not a model' })));
  const modelLines = candidates.filter((line) => !changes.includes(line));
  const { models, variants } = variantsOf(modelLines);
  checkCount('models', new Set(models.map(({ label }) => label)).size, file);
  const isCounted = (line: Line): boolean => !isAggregate(line.label) && !isCompanionLine(line);
  checkCount(
    'benchmarks',
    benchmarks.filter(isCounted).length *
      variants.filter(([first]) => !first.line.metric || isCounted(first.line)).length,
    file,
  );

  const numberAt = numberReader(
    frame,
    columns.map(({ index }) => index),
    decimal,
  );
  let count = 0;
  const series = benchmarks.flatMap((benchmark) => {
    const described = readAttributes(attributes, (position) => {
      const [row, column] = at(modelSide[position] as Line, benchmark);
      return { text: textAt(frame, row, column), place: placeAt(frame, row, column) };
    });
    return variants.map((members) => {
      const [{ line: variant }] = members;
      const condition = [benchmark.condition, variant.condition].filter(Boolean).join(', ') || undefined;
      const one = emptySeries({
        ...described,
        label: qualified(benchmark.label, condition),
        metric: [described.metric, benchmark.metric, variant.metric].filter(Boolean).join(' ') || undefined,
        category: described.category ?? benchmark.category,
        condition,
      });
      const holdsSpreads = !isDeclared && (isCompanionLine(benchmark) || companionOf(one.metric ?? '') !== undefined);
      const isAside = !isDeclared && isDescriptive(benchmark.label);
      for (const { line, model } of members) {
        const [row, column] = at(line, benchmark);
        const cell = cellAt(frame, row, column);
        const isOther = (isAside || holdsSpreads) && (!isNumeric(cell) || isDotted(cell));
        const score =
          (isOther && holdsSpreads ? halfWidthIn(cell) : undefined) ??
          (isOther && isAside ? undefined : numberAt(row, column, cell));
        if (score !== undefined) addEntry(one, { model, score, row: row + 1, column: column + 1 });
      }
      if (isSigned(one, frame)) one.isSigned = true;
      if (isCounted(benchmark)) count += one.scores.length;
      checkCount('scores', count, file);
      return one;
    });
  });
  return {
    file,
    layout,
    isDeclared,
    models: models.map(({ label }) => label),
    modelFacts: Object.keys(facts).length > 0 ? models.map(({ index }) => factsAt(frame, index, facts)) : undefined,
    series: withPercentScales(variants.length > 1 ? series.filter(({ scores }) => scores.length > 0) : series, frame),
    skipped,
    notes: [...named.notes, ...shortRowNotes(frame, rows, columns)],
  };
}

function isSigned(series: Series, frame: Frame): boolean {
  const { scores } = series;
  return (
    scores.some((score) => score > 0) &&
    scores.every((score, entry) => score <= 0 || hasPlus(sourceCell(frame, series, entry)))
  );
}

function unmerged(written: Frame, side: number, inRows: boolean): ReturnType<typeof sectionsOf> {
  const { frame, sections } = sectionsOf(written);
  const named = withNamesContinued(frame, [side]);
  const [groups] = inRows ? [] : headingPositions(frame.headings, 'category');
  return { frame: groups === undefined ? named : withGroupsContinued(named, groups), sections };
}

type Members = [Member, ...Member[]];
interface Member {
  line: Line;
  model: number;
}

/** The lines of each metric and condition, and the models that they are about. A name twice in one is two models, for the plan to settle. */
function variantsOf(lines: readonly Line[]): { models: Line[]; variants: Members[] } {
  const models: Line[] = [];
  const [indexes, uses] = [new Map<string, number>(), new Map<string, number>()];
  const variants = new Map<string, Member[]>();
  for (const line of lines) {
    const variant = `${line.metric ?? ''}\n${line.condition ?? ''}`;
    const use = (uses.get(`${variant}\n${line.label}`) ?? 0) + 1;
    uses.set(`${variant}\n${line.label}`, use);
    const model = getOrCompute(indexes, `${use}\n${line.label}`, () => models.push(line) - 1);
    getOrCompute(variants, variant, () => []).push({ line, model });
  }
  return { models, variants: [...variants.values()] as Members[] };
}

type FactColumns = Partial<Record<'creator' | 'openWeights', number>>;

function factColumns(frame: Frame): FactColumns {
  return Object.fromEntries(
    (['creator', 'openWeights'] as const).flatMap((role) => {
      const column = headingPositions(frame.headings, role).find((one) => holdsNames(frame, one));
      return column === undefined ? [] : [[role, column]];
    }),
  );
}

function factsAt(frame: Frame, row: number, columns: FactColumns): { creator?: string; openWeights?: boolean } {
  const [creator = '', open = ''] = [columns.creator, columns.openWeights].map((column) =>
    column === undefined ? '' : textAt(frame, row, column),
  );
  return {
    creator: isMissing(creator) ? undefined : creator,
    openWeights: parseTruth(open.replace(/^(open|✓|✔|✅).*/i, 'yes').replace(/^(closed|proprietary|✗|✘|❌).*/i, 'no')),
  };
}
