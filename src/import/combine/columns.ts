import { getOrCompute } from '../../domain/collections.ts';
import type { Benchmark, Release, Scale } from '../../domain/release/release.ts';
import { isAggregate } from '../mapping/headings.ts';
import { tidy } from '../names.ts';
import type { ResultTable } from '../observations.ts';
import type { Choices, ColumnChoice } from './choices.ts';
import { columnRoles, type Role, SUMMARY } from './column-roles/column-roles.ts';
import type { Destination } from './destination.ts';
import { markedLowerIsBetter, suggestsLowerIsBetter } from './directions.ts';
import type { InputColumn } from './input-columns.ts';
import { type Recognition, recognizeColumns } from './recognize.ts';
import {
  assumedScale,
  headedScale,
  type Neighbours,
  neighboursOf,
  publishedScale,
  rivalScale,
  type ScaleDecision,
  statedScale,
} from './scales.ts';

/** What becomes of one column. */
export interface ColumnPlan extends ScaleDecision {
  input: InputColumn;
  /** Why it is left out. */
  omission?: string;
  /** What its numbers suggest that it is, other than a benchmark, whatever the user chose. */
  role?: Role;
  /** The published benchmark that its name points to, whether or not it is ranked with it. */
  recognition?: Recognition;
  /** The published benchmark that it is ranked with. */
  target?: Benchmark;
  /** Another scale that its scores could as well be on. */
  rivalScale?: Scale;
  lowerIsBetter: boolean;
  isDirectionAssumed: boolean;
  /** The name of its group. A published benchmark keeps its own. */
  group?: string;
}

export function planColumns(
  inputs: readonly InputColumn[],
  { release, joins }: Destination,
  choices: Choices,
): ColumnPlan[] {
  const choiceFor = ({ key }: InputColumn): ColumnChoice => choices.columns?.get(key) ?? {};
  const recognitions = recognizeColumns(inputs, release, (input) => ({
    ...input,
    lowerIsBetter: choiceFor(input).lowerIsBetter ?? input.lowerIsBetter,
  }));
  const published = new Map(release.benchmarks.map((benchmark) => [benchmark.id, benchmark]));
  const roles = rolesOf(inputs, release, recognitions);
  const drafts = inputs.map((input) => {
    const choice = choiceFor(input);
    const recognition = recognitions.get(input);
    const role = roles.get(input.key);
    const byName = recognition && !recognition.difference && !choice.use ? recognition.benchmark : undefined;
    const target = typeof choice.use === 'object' ? published.get(choice.use.sameAs) : byName;
    return { input, choice, role, recognition, target, omission: omissionOf(input, choice, role, target, joins) };
  });

  const used = new Map<string, InputColumn[]>();
  for (const { input, omission } of drafts) {
    const others = getOrCompute(used, input.origin, () => []);
    if (!omission) others.push(input);
  }
  const neighboursIn = new Map([...used].map(([origin, others]) => [origin, neighboursOf(others)]));

  return drafts.map(({ choice, ...draft }) => {
    const { input, target } = draft;
    const neighbours = neighboursIn.get(input.origin) as Neighbours;
    const scale = scaleOf(input, target, choice, neighbours, choices);
    const stated = target
      ? Boolean(target.lowerIsBetter)
      : (choice.lowerIsBetter ?? input.lowerIsBetter ?? markedLowerIsBetter(input));
    return {
      ...draft,
      ...scale,
      rivalScale: scale.by === 'assumption' && !target ? rivalScale(input, scale.scale, neighbours) : undefined,
      lowerIsBetter: stated ?? suggestsLowerIsBetter(input),
      isDirectionAssumed: stated === undefined,
      group: target ? undefined : tidy(choice.group ?? input.category ?? '') || undefined,
    };
  });
}

/** Roles depend on no choice, and the preview plans again after each. */
const knownRoles = new WeakMap<ResultTable, WeakMap<Release, Map<string, Role>>>();

/** A tool or an export says what its columns are. Any other table is judged by its numbers. */
function rolesOf(
  inputs: readonly InputColumn[],
  release: Release,
  recognitions: ReadonlyMap<InputColumn, Recognition>,
): Map<string, Role> {
  const byTable = new Map<ResultTable, InputColumn[]>();
  for (const input of inputs) {
    const table = input.parts[0]?.table;
    if (!table || input.tool || input.isDeclared || input.count === 0) continue;
    const parts = input.parts.filter((part) => part.table === table);
    getOrCompute(byTable, table, () => []).push(parts.length === input.parts.length ? input : { ...input, parts });
  }
  const isKnown = (input: InputColumn): boolean =>
    recognitions.has(input) || input.parts.some(({ series }) => series.evidence?.some((one) => one?.itemScores));
  return new Map(
    [...byTable].flatMap(([table, columns]) => [
      ...getOrCompute(
        getOrCompute(knownRoles, table, () => new WeakMap()),
        release,
        () => columnRoles(columns, table.models, isKnown),
      ),
    ]),
  );
}

function omissionOf(
  input: InputColumn,
  choice: ColumnChoice,
  role: Role | undefined,
  target: Benchmark | undefined,
  joins: boolean,
): string | undefined {
  if (choice.use === 'skip') return 'left out by you';
  // An export's empty rows count toward its denominator, so they stay when it stands alone.
  if (input.isDeclared && (input.count > 0 || !joins)) return undefined;
  if (input.count === 0) return 'no scores';
  // To give a column a scale, a direction or a group is to ask for it to be ranked.
  if (target || Object.values(choice).some((value) => value !== undefined)) return undefined;
  if (input.isAggregate ?? (input.tool && isAggregate(input.label))) return `${SUMMARY}, not a benchmark`;
  if (!role || role.isKept) return undefined;
  // A guess that changes no order is told nowhere else. A summary says by its name what it is.
  return `${role.isGuess && role.what !== SUMMARY ? 'probably ' : ''}${role.what}, not a benchmark`;
}

function scaleOf(
  input: InputColumn,
  target: Benchmark | undefined,
  choice: ColumnChoice,
  neighbours: Neighbours,
  choices: Choices,
): ScaleDecision {
  if (choice.scale) return statedScale(input, choice.scale, 'user', target);
  const written = input.scale ?? (target || choices.scale ? undefined : headedScale(input));
  if (written) return statedScale(input, written, 'file', target);
  const reading = target ? publishedScale(input, target, neighbours) : assumedScale(input, neighbours);
  const isOpen = reading.doubt !== undefined || reading.by === 'assumption';
  return choices.scale && isOpen ? statedScale(input, choices.scale, 'user', target) : reading;
}
