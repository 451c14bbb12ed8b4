import { rollup } from 'd3-array';
import type { Benchmark } from '../../domain/release/release.ts';
import type { Choices, ColumnChoice } from '../decisions.ts';
import { hashOf } from '../hash.ts';
import { isAggregate } from '../mapping/headings.ts';
import { nameKey, tidy } from '../names.ts';
import type { Destination } from './destination.ts';
import { type Direction, directionOf } from './directions.ts';
import { type InputColumn, titleOf } from './input-columns.ts';
import { type Recognition, recognizeColumns } from './recognize.ts';
import { neighboursOf, type ScaleDecision, scaleOf } from './scales.ts';

/** What becomes of one column. */
export interface ColumnPlan extends ScaleDecision, Direction {
  input: InputColumn;
  /** All that the user has said of it, now or in a remembered mapping. */
  choice: ColumnChoice;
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
  // A saved mapping's keys are read as names, whatever their case.
  const choiceFor = (input: InputColumn): ColumnChoice =>
    Object.assign(
      {},
      ...[hashOf(input.key), nameKey(titleOf(input)), nameKey(input.key), input.key].map((key) =>
        choices.columns?.get(key),
      ),
    );
  const recognitions = recognizeColumns(inputs, release, (input) => choiceFor(input).lowerIsBetter);
  const drafts = inputs.map((input) => {
    const [choice, recognition] = [choiceFor(input), recognitions.get(input)];
    const { use, isSafety } = choice;
    const byName = recognition?.difference || use || isSafety ? undefined : recognition?.benchmark;
    const target = typeof use === 'object' ? release.benchmarks.find(({ id }) => id === use.sameAs) : byName;
    return { input, choice, recognition, target, omission: omissionOf(input, choice, target, joins) };
  });
  const used = drafts.flatMap(({ input, omission }) => (omission ? [] : input));
  const neighbours = rollup(used, neighboursOf, ({ origin }) => origin);

  return drafts.map((draft) => {
    const { input, target, choice } = draft;
    return {
      ...draft,
      ...scaleOf(input, target, neighbours.get(input.origin) ?? neighboursOf([]), choice.scale, choices.scale),
      ...directionOf(input, target ? { lowerIsBetter: Boolean(target.lowerIsBetter) } : choice),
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
