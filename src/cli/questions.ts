import { ratedName } from '../import/combine/input-columns.ts';
import type { Plan } from '../import/combine/plan.ts';
import { soundsLikeHarm } from '../import/directions.ts';
import { isOfItems, keepsText } from '../import/mapping/draft.ts';
import type { TablePreview } from '../import/mapping/preview.ts';
import type { Question } from '../import/observations.ts';
import { counted } from '../text/format.ts';
import type { Flags } from './arguments.ts';
import { runsText } from './flag-choices.ts';

const MOST_LISTED = 40;
const LONGEST_HEADING = 40;

/** A question about the tables, with the flags that answer it. */
export function readingQuestion({ kind, text, subject }: Question, previews: readonly TablePreview[]): string {
  const preview = previews.find(({ signature }) => signature === subject);
  if (preview)
    return [
      text,
      ...mappingLines(preview),
      ...(preview.hasSheets && previews.length > 1
        ? ['To leave it out, name the sheets to read with --sheet NAME.']
        : []),
    ].join('\n');
  if (kind === 'roles') return `${text} Give roles with --column HEADING=ROLE and --from ROLE=SOURCE.`;
  if (kind === 'decimal') return `${text} Give the decimal mark with --decimal comma or --decimal point.`;
  return (
    `${text} If each is one rater’s, add --from rater=${subject}; one test, --from benchmark=${subject}; one repeat, ` +
    `--from repeat=${subject}. To choose between them, use --keep RUN.`
  );
}

/** Each heading with the role that it would have, and the flags that say so. No cell is shown. */
function mappingLines({ headings, roles, from, doubts }: TablePreview): string[] {
  const doubtOf = (about: number | string): string => {
    const doubt = doubts.find((one) => one.about === about);
    return doubt ? ` (?) ${doubt.why}` : '';
  };
  const shown = headings.map((heading) =>
    heading.length > LONGEST_HEADING ? `${heading.slice(0, LONGEST_HEADING)}…` : heading,
  );
  const columns = shown.map((heading, column) => `- ${heading}: ${roles[column]}${doubtOf(column)}`);
  const rest = columns.length - MOST_LISTED;
  // Once one score of items is named, the others are no longer taken for granted.
  const namesScores =
    isOfItems({ roles, from }) && doubts.some(({ about }) => typeof about === 'number' && roles[about] === 'score');
  const doubted = [...roles.keys()].filter((column) => doubtOf(column) || (namesScores && roles[column] === 'score'));
  const nameOf = (column: number): string =>
    shown[column] === headings[column] ? (shown[column] as string) : `column ${column + 1}`;
  const flags = [
    ...doubted.map((column) => `--column ${shellWord(`${nameOf(column)}=${roles[column]}`)}`),
    ...from.flatMap(([role, source]) => (doubtOf(source) ? `--from ${role}=${source}` : [])),
  ];
  const isSide = doubts.some(({ why }) => why.includes('models or the benchmarks') || why.includes('names of models'));
  const keeps = doubted.some((column) => keepsText(roles[column] ?? 'ignore'));
  return [
    'It would be read like this:',
    ...columns.slice(0, MOST_LISTED),
    ...(rest > 0 ? [`- and ${counted(rest, 'more column')}`] : []),
    ...from.map(([role, source]) => `- ${role}: from the ${source}${doubtOf(source)}`),
    flags.length > MOST_LISTED
      ? 'To go through them all, write them to a file with --save-mapping FILE, correct it, and give it with --mapping FILE.'
      : `If that is right${keeps ? ', and those names are no patient’s' : ''}, add: ${flags.join(' ')}`,
    isSide
      ? 'Say which side the models are on with --layout rows or --layout columns, or give other roles with --column HEADING=ROLE.'
      : 'If not, give other roles with --column HEADING=ROLE and --from ROLE=SOURCE. See medhelm-explorer rank --help.',
  ];
}

/** A question about the scores, with the flags that answer it. */
export function planQuestion({ kind, text, subject }: Question, { clashes, columns }: Plan, flags: Flags): string {
  if (kind === 'scale')
    return `${text} Correct the file, or give the scale with --scale COLUMN=MIN..MAX, or use --match COLUMN=own.`;
  if (kind === 'blanks')
    return `${text} Count them as failures with --blanks failures, or leave them out for every model with --blanks omit. If the models were meant to have different cases, use --blanks own.`;
  const input = columns.find((column) => column.input.key === subject)?.input;
  if (input) {
    const name = shellWord(ratedName(input));
    const safety =
      input.isRated && !flags.safety && (input.isYesNo || soundsLikeHarm(ratedName(input)))
        ? `If it counts harm to a patient, add --safety ${name}. `
        : '';
    const [less, more] = input.isYesNo ? ['yes is bad', 'yes is good'] : ['less is better', 'more is better'];
    return `${text} ${safety}${safety ? 'Otherwise, if' : 'If'} ${less}, add --lower-is-better ${name}; if ${more}, --higher-is-better ${name}.`;
  }
  const runs = clashes.find(({ isSettled }) => !isSettled)?.runs ?? [];
  const triedNewest = flags.duplicates === 'newest';
  const newest = !triedNewest && runs.every(({ date }) => date) ? ' For the latest run, use --duplicates newest.' : '';
  const both = clashes.some(({ isRerun }) => isRerun) ? ' To rank both as models, use --duplicates both.' : '';
  return (
    `${text} Which counts? The runs are ${runsText(runs)}${triedNewest ? ', and the files do not say which is newest' : ''}. ` +
    `Name one with --keep RUN, or choose with --duplicates first, last or mean.${newest}${both}`
  );
}

/** So that a suggested flag can be pasted, whatever the file calls its columns. */
export function shellWord(text: string): string {
  return /^[\p{L}\p{N}_.=/-]+$/u.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
