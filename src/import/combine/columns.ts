import { getOrCompute } from '../../domain/collections.ts';
import type { Benchmark } from '../../domain/release/release.ts';
import { hashOf } from '../hash.ts';
import { isAggregate } from '../mapping/headings.ts';
import { nameKey, tidy } from '../names.ts';
import type { Choices, ColumnChoice } from './choices.ts';
import type { Destination } from './destination.ts';
import { type Direction, directionOf } from './directions.ts';
import { type InputColumn, titleOf } from './input-columns.ts';
import { type Recognition, recognizeColumns } from './recognize.ts';
import {
  assumedScale,
  headedScale,
  type Neighbours,
  neighboursOf,
  publishedScale,
  type ScaleDecision,
  statedScale,
} from './scales.ts';

/** What becomes of one column. */
export interface ColumnPlan extends ScaleDecision, Direction {
  input: InputColumn;
  /** Why it is left out. */
  omission?: string;
  /** The published benchmark that its name points to, whether or not it is ranked with it. */
  recognition?: Recognition;
  /** The published benchmark that it is ranked with. */
  target?: Benchmark;
  isSafety: boolean;
  /** The name of its group. A published benchmark keeps its own. */
  group?: string;
}

export function planColumns(
  inputs: readonly InputColumn[],
  { release, joins }: Destination,
  choices: Choices,
): ColumnPlan[] {
  const choiceFor = (input: InputColumn): ColumnChoice =>
    Object.assign(
      {},
      ...[hashOf(input.key), nameKey(titleOf(input)), input.key].map((key) => choices.columns?.get(key)),
    );
  const recognitions = recognizeColumns(inputs, release, (input) => ({
    ...input,
    lowerIsBetter: choiceFor(input).lowerIsBetter ?? input.lowerIsBetter,
  }));
  const published = new Map(release.benchmarks.map((benchmark) => [benchmark.id, benchmark]));

  const drafts = inputs.map((input) => {
    const choice = choiceFor(input);
    const recognition = recognitions.get(input);

    const byName =
      recognition && !recognition.difference && !choice.use && !choice.isSafety ? recognition.benchmark : undefined;
    const target = typeof choice.use === 'object' ? published.get(choice.use.sameAs) : byName;
    return { input, choice, recognition, target, omission: omissionOf(input, choice, target, joins) };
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
    const published: Direction = { lowerIsBetter: Boolean(target?.lowerIsBetter), directionBy: 'statement' };
    return {
      ...draft,
      ...scale,
      ...(target ? published : directionOf(input, choice)),
      isSafety: !target && choice.isSafety === true,
      group: target ? undefined : tidy(choice.group ?? input.category ?? '') || undefined,
    };
  });
}

function omissionOf(
  input: InputColumn,
  choice: ColumnChoice,

  target: Benchmark | undefined,
  joins: boolean,
): string | undefined {
  if (choice.use === 'skip') return 'left out by you';
  // An export's empty rows count toward its denominator, so they stay when it stands alone.
  if (input.isDeclared && (input.count > 0 || !joins)) return undefined;
  if (input.count === 0) return 'no scores';
  // To give a column a scale, a direction or a group is to ask for it to be ranked.
  if (target || Object.values(choice).some((value) => value !== undefined)) return undefined;
  const isAside = input.isAggregate ?? (input.tool && isAggregate(input.label));
  return isAside ? 'a summary of other scores, not a benchmark' : undefined;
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
