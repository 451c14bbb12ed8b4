import { BLANK_RULES, DUPLICATE_RULES, JURY_FLOOR_RULES } from '../import/decisions.ts';
import { LAYOUTS, MARGINS } from '../import/mapping/mapping.ts';
import { DECIMAL_MARKS } from '../import/sheets/numbers.ts';

export interface Flag {
  /** What follows it. A switch has nothing. */
  value?: string;
  about: string;
  /** It may be given several times. */
  isList?: true;
  choices?: readonly string[];
}

/** The flags that mean nothing without a file. */
export const FILE_FLAGS = {
  column: {
    value: 'HEADING=ROLE',
    isList: true,
    about:
      'what a column holds: model, benchmark, criterion, item, patient, subgroup, rater, condition, score, se, sd, n, ' +
      'prompt, answer, text, ignore and others; * is every column not named',
  },
  from: {
    value: 'ROLE=SOURCE',
    isList: true,
    about: 'a role that no column holds: from the file, folder or sheet name, the heading, or for items the row',
  },
  sheet: { value: 'NAME', isList: true, about: 'read only these sheets or tables of a file, even hidden ones' },
  mapping: { value: 'FILE', about: 'a saved mapping, which other flags then change' },
  'save-mapping': { value: 'FILE', about: 'write the whole mapping as JSON' },
  layout: { value: 'LAYOUT', choices: LAYOUTS, about: 'models in rows, models in columns, or one row a score' },
  decimal: { value: 'MARK', choices: DECIMAL_MARKS, about: 'the decimal mark in numbers such as 1,234' },
  margin: {
    value: 'KIND',
    choices: MARGINS,
    about: 'what a bare ± is: standard error, 95% interval or standard deviation',
  },
  metric: {
    value: '[TASK=]METRIC',
    isList: true,
    about: 'the metric, filter or scorer to rank a tool’s runs by; or "groups"',
  },
  scale: { value: '[COLUMN=]MIN..MAX', isList: true, about: 'the scale that scores are written on, or "unbounded"' },
  'lower-is-better': { value: 'COLUMN', isList: true, about: 'less of it is better, or yes is bad' },
  'higher-is-better': { value: 'COLUMN', isList: true, about: 'more of it is better, or yes is good' },
  safety: { value: 'COLUMN', isList: true, about: 'it counts harm, and is never averaged with the rest' },
  match: {
    value: 'COLUMN=BENCHMARK',
    isList: true,
    about: 'rank it with that published benchmark; "own" ranks it as your own',
  },
  skip: { value: 'COLUMN', isList: true, about: 'leave it out' },
  group: { value: 'COLUMN=GROUP', isList: true, about: 'put your own benchmark in a group' },
  model: { value: 'MODEL=NEW', isList: true, about: 'rename a model; equal names are one model' },
  maker: { value: 'MODEL=MAKER', isList: true, about: 'who makes it' },
  'open-weights': { value: 'MODEL', isList: true, about: 'its weights are open' },
  'closed-weights': { value: 'MODEL', isList: true, about: 'its weights are closed' },
  blanks: {
    value: 'RULE',
    choices: BLANK_RULES,
    about: 'blank or failed cases score the worst, are left out for all, or for their own model',
  },
  keep: { value: 'RUN', isList: true, about: 'where runs clash, keep this file’s or folder’s scores' },
  duplicates: {
    value: 'RULE',
    choices: DUPLICATE_RULES,
    about: 'a rule for all other clashes; "both" keeps a HELM rerun as another model',
  },
  'jury-floor': {
    value: 'RULE',
    choices: JURY_FLOOR_RULES,
    about: 'what to do with scores and items that no judge gave',
  },
  name: { value: 'NAME', about: 'what to call the results' },
} as const satisfies Record<string, Flag>;

export const FILE_HELP = `
FILE is a table of results (CSV, TSV, xlsx, JSON, Markdown, LaTeX), a tool's output or folder
(HELM, Inspect, lm-evaluation-harness, lighteval), or - for standard input. Files join the
release that LINK names; if it names none, they form their own. LINK is a whole address or
just its fragment, such as '#/leaderboard?access=public'.`;
