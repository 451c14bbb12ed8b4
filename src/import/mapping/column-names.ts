import { loose } from '../names.ts';
import type { MappedTable } from './draft.ts';
import { isBareScore, isMetric, namesCondition } from './headings.ts';
import type { Role } from './mapping.ts';
import { spreadOf } from './spreads.ts';
import { namesBenchmark, namesModel, type Vocabulary } from './vocabulary.ts';

/** What a heading, a row or a file's name says of a score. */
export type Names = Partial<Record<Role, string>>;

export interface ScoreColumn {
  index: number;
  names: Names;
}

const SCORE_WORD =
  /^(is_)?(scores?|correct|rating|rated|grade)[ _:(-]+|[ _(-]+(scores?|correct|rating|result|pass|grade)\)?$/i;

export function scoreColumnsOf(
  { table, roles, from }: MappedTable,
  vocabulary: Vocabulary,
  isOfItems: boolean,
): ScoreColumn[] {
  const indexes = roles.flatMap((role, index) => (role === 'score' ? index : []));
  const stacks = indexes.map((index) =>
    table.levels[index]?.length ? table.levels[index] : [table.headings[index] ?? ''],
  );
  const [role, second] = from.flatMap(([one, source]) => (source === 'heading' && one !== 'ignore' ? one : []));
  const crossed = second && crossedHeadings(stacks);
  if (role && second && crossed)
    return indexes.map((index, at) => ({ index, names: { [role]: crossed[at]?.[0], [second]: crossed[at]?.[1] } }));
  if (!role) return indexes.map((index) => ({ index, names: {} }));

  const isName = (label: string): boolean => (role === 'model' ? namesModel : namesBenchmark)(label, vocabulary);
  return meaningsOf(stacks, isName).map(({ label, ...meaning }, at) => {
    // What is rated of each model's answer is a criterion.
    const { condition = '' } = meaning;
    const others = isOfItems && condition && !namesCondition(condition) ? { criterion: condition } : meaning;
    const name = isOfItems && role === 'model' ? withoutScoreWord(label) : label;
    const own = role === 'criterion' ? [name, others.criterion].filter(Boolean).join(' ') : name;
    // A band above models says what kind they are, which is no group of benchmarks.
    return {
      index: indexes[at] as number,
      names: { ...others, ...(role === 'model' && { group: undefined }), [role]: own },
    };
  });
}

function withoutScoreWord(heading: string): string {
  const bare = heading.replace(SCORE_WORD, '');
  return (bare.includes('(') ? bare : bare.replace(/\)$/, '')) || heading;
}

/** Each heading in two parts, where every first part meets every second, as in “Heron_clarity” or two header rows. */
export function crossedHeadings(stacks: readonly (readonly string[])[]): [string, string][] | undefined {
  const splits = [
    /^(.*[^ _:(-])[ _:(-]+(\p{L}+)\)?$/u,
    /^(\p{L}+)[ _:(-]+(.+?)\)?$/u,
    /^(.+?) ?(?:[_:]| - |\() ?(.+?)\)?$/u,
  ];
  const readings = splits.map((split) =>
    stacks.map((stack) =>
      (stack.length > 1
        ? stack.slice(-2)
        : (split.exec(withoutScoreWord((stack[0] ?? '').slice(0, 200)))?.slice(1) ?? [])
      ).map(withoutScoreWord),
    ),
  );
  return readings.find((pairs): pairs is [string, string][] => {
    const [firsts = 0, seconds = 0] = [0, 1].map((part) => new Set(pairs.map((pair) => loose(pair[part] ?? ''))).size);
    return pairs.length > 1 && pairs.every(({ length }) => length === 2) && firsts * seconds === pairs.length;
  });
}

interface Meaning {
  label: string;
  criterion?: string;
  condition?: string;
  group?: string;
}

/** Tells, for each level of a header, whether it holds names, metrics, conditions or groups. */
function meaningsOf(stacks: readonly (readonly string[])[], isName: (label: string) => boolean): Meaning[] {
  const parts = stacks.map((stack) => {
    const isFiller = (part: string, at: number): boolean =>
      at > 0 && (isBareScore(part) || spreadOf(part)?.stem === '');
    const rest = stack.filter((part, at) => !isFiller(part, at));
    const criterion = rest.length > 1 ? rest.findLast(isMetric) : undefined;
    const [lower = '', upper, group] = rest.filter((part) => part !== criterion).reverse();
    return { lower, upper, group, criterion };
  });

  // Headings that come again under another band make the two levels a crossing. Otherwise the bands are groups.
  const bands = new Map<string, Set<string>>();
  for (const { lower, upper } of parts) if (upper) bands.set(lower, (bands.get(lower) ?? new Set<string>()).add(upper));
  const crossed = new Set([...bands.values()].flatMap((uppers) => (uppers.size > 1 ? [...uppers] : [])));
  const isTitle = new Set(parts.map(({ upper }) => upper)).size === 1;
  const areNamesBelow = parts.some(
    ({ lower, upper = '' }) => crossed.has(upper) && (namesCondition(upper) || (isName(lower) && !isName(upper))),
  );

  return parts.map(({ lower, upper, group, criterion }) => {
    if (upper === undefined) return { label: lower, criterion };
    if (!namesCondition(lower) && !crossed.has(upper))
      return { label: lower, criterion, group: isTitle ? undefined : upper };
    const [label, condition] = areNamesBelow ? [lower, upper] : [upper, lower];
    return { label, criterion, condition, group };
  });
}
