import type { Issue, IssueKind, Option } from '../import/issues.ts';
import { isOfItems } from '../import/mapping/draft.ts';
import { isOneOf, NAME_ROLES, positionName } from '../import/mapping/mapping.ts';
import type { TablePreview } from '../import/mapping/preview.ts';
import { counted, listed, sentences } from '../text/format.ts';

const MOST_LISTED = 40;
const LONGEST_HEADING = 40;

/** The flags for what an issue's own options leave out. */
const REMEDIES: Partial<Record<IssueKind, string>> = {
  roles: 'Give other roles with --column HEADING=ROLE and --from ROLE=SOURCE. See medhelm-explorer rank --help.',
  scale: 'To give the scale, use --scale COLUMN=MIN..MAX.',
  assumption: 'To give the scale, use --scale COLUMN=MIN..MAX.',
  direction: 'To change that, use --higher-is-better COLUMN.',
  safety: 'To keep it apart, use --safety COLUMN.',
  column: 'To rank it anyway, use --match COLUMN=own.',
  match: 'To rank them together, use --match COLUMN=BENCHMARK.',
};

/** On one line, with the flags that would change it. */
export function warningText({ text, kind, options = [] }: Issue): string {
  const others = [...new Set(options.flatMap(({ flag, isChosen }) => (flag && !isChosen ? flagText(flag) : [])))];
  return sentences(
    text,
    others.length > 0 ? `To choose otherwise, use ${listed(others, 6, 'or')}.` : kind && REMEDIES[kind],
  );
}

/** With a line for each answer. */
export function questionText(
  { text, kind, source, options = [] }: Issue,
  previews: readonly TablePreview[] = [],
): string {
  const preview = previews.find(({ signature }) => signature === source);
  return [
    text,
    ...(preview ? mappingLines(preview) : options.map(optionLine)),
    (kind === 'roles' || kind === 'scale') && REMEDIES[kind],
    preview && !isOfItems(preview) && 'If the models are along the top, use --layout columns.',
    preview?.sources.includes('sheet') && previews.length > 1 && 'To read only some sheets, use --sheet NAME.',
  ]
    .filter(Boolean)
    .join('\n');
}

/** Each heading with the role that it would have, and the flags that say so. No cell is shown. */
function mappingLines({ headings, roles, from, doubts }: TablePreview): string[] {
  const mark = (doubt?: string): string => (doubt ? ` (?) ${doubt}` : '');
  const columns = roles.map((role, at) => {
    const heading = headings[at] ?? '';
    const isLong = heading.length > LONGEST_HEADING;
    const shown = isLong ? `${heading.slice(0, LONGEST_HEADING)}…` : heading;
    return { role, doubt: doubts.get(at), shown, name: isLong ? positionName(at) : heading };
  });
  // Once one score of items is named, the others are no longer taken for granted.
  const namesScores = isOfItems({ roles, from }) && columns.some(({ role, doubt }) => doubt && role === 'score');
  const doubted = columns.filter(({ role, doubt }) => doubt || (namesScores && role === 'score'));
  const sources = from.filter(([, source]) => doubts.has(source));
  const flags = [
    ...doubted.map(({ name, role }) => flagText(['column', `${name}=${role}`])),
    ...sources.map(([role, source]) => flagText(['from', `${role}=${source}`])),
  ];
  const storesText = [...doubted.map(({ role }) => role), ...sources.map(([role]) => role)].some((role) =>
    isOneOf(NAME_ROLES, role),
  );
  const rest = columns.length - MOST_LISTED;
  return [
    'It would be read like this:',
    ...columns.slice(0, MOST_LISTED).map(({ shown, role, doubt }) => `- ${shown}: ${role}${mark(doubt)}`),
    ...(rest > 0 ? [`- and ${counted(rest, 'more column')}`] : []),
    ...from.map(([role, source]) => `- ${role}: from the ${source}${mark(doubts.get(source))}`),
    flags.length > MOST_LISTED
      ? 'To go through them all, write them to a file with --save-mapping FILE, correct it, and give it with --mapping FILE.'
      : `If that is right${storesText ? ', and those names are no patient’s' : ''}, add: ${flags.join(' ')}`,
  ];
}

/** A run's name is a long path, so it is given once. */
function optionLine({ label, flag }: Option): string | undefined {
  return flag && `- ${label.replace(`Keep ${flag[1]} `, 'Keep this run ')}: ${flagText(flag)}`;
}

function flagText([name, value]: NonNullable<Option['flag']>): string {
  return `--${name} ${shellWord(value)}`;
}

/** So that a suggested flag can be pasted, whatever the file calls its columns. */
function shellWord(text: string): string {
  return /^[\p{L}\p{N}_.=/-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
