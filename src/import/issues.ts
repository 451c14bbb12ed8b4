import { groups } from 'd3-array';
import { formatCount, listed } from '../text/format.ts';
import type { Decisions } from './decisions.ts';

/** What an import asks, assumed, left out or could not read. The page and the command show the same ones. */
export interface Issue {
  text: string;
  /** The name that the text follows. */
  about?: string;
  /** For those that the page or the command says more of. */
  kind?: IssueKind;
  /** The path of the file, the signature of the table or the key of the column that it concerns. */
  source?: string;
  /** What its options are a choice of. */
  label?: string;
  /** The answers to a question, or the other ways in which something could be taken. */
  options?: Option[];
}

export type IssueKind = 'roles' | 'scale' | 'assumption' | 'direction' | 'safety' | 'match' | 'column' | 'jury-floor';

/** One answer: the decisions that it changes, and the flag with its value that does the same in the command. */
export interface Option extends Partial<Decisions> {
  label: string;
  flag?: [name: string, value: string];
  isChosen?: boolean;
}

/** Stops a reader that cannot go on without an answer. */
export class OpenQuestion extends Error {
  readonly question: Issue;

  constructor(question: Issue) {
    super(question.text);
    this.question = question;
  }
}

/** An option for each value of one flag. */
export function optionsFor<Value extends string>(
  flag: string,
  labels: Record<Value, string>,
  decide: (value: Value) => Partial<Decisions>,
  chosen?: Value,
): Option[] {
  return (Object.keys(labels) as Value[]).map((value) => ({
    label: labels[value],
    flag: [flag, value],
    isChosen: value === chosen,
    ...decide(value),
  }));
}

/** Issues with the same text share one sentence, which starts with all that they are about. */
export function grouped(issues: readonly Issue[], mostNamed = 5): Issue[] {
  return groups(issues, ({ text }) => text).map(([text, alike]) => {
    const names = [...new Set(alike.flatMap(({ about }) => about ?? []))];
    return { ...alike[0], about: undefined, text: names.length > 0 ? `${listed(names, mostNamed)}: ${text}` : text };
  });
}

/** The first few, and a count of the rest. */
export function firstFew(issues: readonly Issue[], most = 5): Issue[] {
  if (issues.length <= most + 1) return [...issues];
  return [...issues.slice(0, most), { text: `And ${formatCount(issues.length - most)} more like these.` }];
}
