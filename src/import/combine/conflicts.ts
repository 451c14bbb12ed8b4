import { groups } from 'd3-array';
import { markedLowerIsBetter } from '../directions.ts';
import type { Issue } from '../issues.ts';
import { scaleText } from '../scale.ts';
import { testKey } from './benchmarks.ts';
import type { ColumnPlan } from './columns.ts';
import { titleOf } from './input-columns.ts';
import { headedScale } from './scales.ts';

type Statement = [what: string | undefined, where: string];

const IN_NAME = 'its name';

/** Where files, or a name and its row, state two directions or two scales for one test, and the user has chosen neither. */
export function conflictWarnings(columns: readonly ColumnPlan[]): Issue[] {
  return groups(columns, testKey).flatMap(([, alike]) => {
    const first = alike[0] as ColumnPlan;
    const directions = alike.flatMap(({ input, choice }): Statement[] =>
      choice.lowerIsBetter === undefined
        ? [
            ...input.parts.map(({ table, series }): Statement => [directionText(series.lowerIsBetter), table.file]),
            [directionText(markedLowerIsBetter(titleOf(input))), IN_NAME],
          ]
        : [],
    );
    // A published scale has its own notice, and no scale at all is asked about.
    const scales = alike.flatMap(({ input, by, scale, target }): Statement[] => {
      if (target || by !== 'file' || scale === 'unbounded') return [];
      const headed = headedScale(input);
      return [
        [scaleText(scale), input.origin],
        [headed && scaleText(headed), IN_NAME],
      ];
    });
    const isSplit = alike.some(({ lowerIsBetter }) => lowerIsBetter !== first.lowerIsBetter);
    const isConverted = alike.some(({ scale }) => scaleText(scale) !== scaleText(first.scale));
    const told = (statements: readonly Statement[], outcome: string): Issue[] => {
      const [one, ...others] = statements.filter(([what]) => what);
      const other = others.find(([what]) => what !== one?.[0]);
      return one && other
        ? [{ text: `${first.input.label}: ${one.join(' in ')}, but ${other.join(' in ')}. ${outcome}.` }]
        : [];
    };
    return [
      ...told(directions, `Ranked as ${isSplit ? 'two benchmarks' : directionText(first.lowerIsBetter)}`),
      ...(isSplit ? [] : told(scales, `${isConverted ? 'Converted to' : 'Ranked as'} ${scaleText(first.scale)}`)),
    ];
  });
}

function directionText(lowerIsBetter: boolean | undefined): string | undefined {
  return lowerIsBetter === undefined ? undefined : `${lowerIsBetter ? 'lower' : 'higher'} is better`;
}
