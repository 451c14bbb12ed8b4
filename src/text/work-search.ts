import { sum } from 'd3-array';
import type { Job } from '../domain/coverage/jobs.ts';

const FILLER = new Set(
  'a about an and at by can for from i in into is it my of on or our the their to we with'.split(' ').map(stemOf),
);

/** Words that fit any job, so they neither pick one nor rule one out. */
const GENERIC = new Set(
  `ai llm model tool use using help support assistant automate automated automatic automation clinical medical health
  hospital patient doctor physician clinician write writing draft drafting generate generating generation create
  best good which what does there any how well measured tested evaluated covered benchmark`
    .split(/\s+/)
    .map(stemOf),
);

/** What follows one of these only narrows the work: "prior authorization for MRI". */
const QUALIFIER = / (?:for|in|on|during) (?!.* (?:for|in|on|during) )/;

/**
 * The job that a phrase names, or several where it is ambiguous. The phrase must hold one of the job's own names whole,
 * and no word that is foreign to the job, except in a closing qualifier made of other jobs' words.
 */
export function findJobs(jobs: readonly Job[], query: string): Job[] {
  const phrase = corrected(query, jobs);
  const whole = jobsNamed(jobs, termsOf(phrase));
  const [head = '', qualifier] = phrase.split(QUALIFIER);
  if (whole.length > 0 || qualifier === undefined) return whole;
  const known = new Set([...GENERIC, ...jobs.flatMap(phrasesOf).flat()]);
  return termsOf(qualifier).every((term) => known.has(term)) ? jobsNamed(jobs, termsOf(head)) : [];
}

function phrasesOf({ name, words }: Job): string[][] {
  return [name, ...words].map(termsOf);
}

/** A narrower job also goes by the words of its wider one, and comes before it: "CPT coding" is not all coding. */
function jobsNamed(jobs: readonly Job[], terms: readonly string[]): Job[] {
  const fits = jobs.map((job) => {
    const family = jobs.filter(({ id }) => id === job.id || id === job.partOf);
    const own = new Set(family.flatMap(phrasesOf).flat());
    if (!terms.every((term) => own.has(term) || GENERIC.has(term))) return 0;
    const held = phrasesOf(job).filter((phrase) => phrase.every((term) => terms.includes(term)));
    const longest = Math.max(0, ...held.map((phrase) => phrase.length));
    const isExact = longest === terms.length;
    return longest && longest + (isExact ? 2 * terms.length : job.partOf ? terms.length : 0);
  });
  const best = Math.max(1, ...fits);
  return jobs.filter((_, index) => fits[index] === best);
}

/** The items whose text shares a telling word with the query, the closest first. A loose match, never an answer. */
export function relatedTo<Item>(query: string, items: readonly Item[], textOf: (item: Item) => string): Item[] {
  const terms = termsOf(query).filter((term) => !GENERIC.has(term));
  const found = items.map((item) => {
    const stems = stemsOf(textOf(item));
    // A word that is still being typed matches by its start, but an abbreviation only whole.
    return terms.filter((term) => stems.some((stem) => (term.length > 3 ? stem.startsWith(term) : stem === term)));
  });
  const rarity = new Map(terms.map((term) => [term, 1 / found.filter((some) => some.includes(term)).length]));
  return items
    .map((item, index) => ({ item, closeness: sum(found[index] ?? [], (term) => rarity.get(term)) }))
    .filter(({ closeness }) => closeness > 0)
    .sort((a, b) => b.closeness - a.closeness)
    .map(({ item }) => item);
}

/** The query with each slip of one letter put right, where it is a slip for one of the jobs' words. */
export function corrected(query: string, jobs: readonly Job[]): string {
  const known = [...new Set(jobs.flatMap(({ name, words }) => [name, ...words].flatMap(wordsOf)))];
  const stems = new Set([...known.map(stemOf), ...FILLER, ...GENERIC]);
  return wordsOf(query)
    .map((word) => (stems.has(stemOf(word)) ? word : (known.find((one) => isSlipFor(word, one)) ?? word)))
    .join(' ');
}

/** One letter added, dropped or swapped, or changed in a long word: "dental" is neither "denial" nor "mental". */
function isSlipFor(typed: string, word: string): boolean {
  if (Math.min(typed.length, word.length) < 5 || typed[0] !== word[0]) return false;
  let start = 0;
  while (start < typed.length && typed[start] === word[start]) start++;
  const [one, other] = [typed.slice(start), word.slice(start)];
  return (
    one.slice(1) === other ||
    one === other.slice(1) ||
    (word.length > 6 && one.slice(1) === other.slice(1)) ||
    one === other.charAt(1) + other.charAt(0) + other.slice(2)
  );
}

function termsOf(text: string): string[] {
  return [...new Set(stemsOf(text))].filter((term) => !FILLER.has(term));
}

function stemsOf(text: string): string[] {
  return wordsOf(text).map(stemOf);
}

function wordsOf(text: string): string[] {
  return (
    text
      .toLowerCase()
      .replace(/['’]s\b/g, '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

/** Crude on purpose: it only has to bring "summarization" to "summary", "coding" to "code" and "ll" to "l". */
function stemOf(word: string): string {
  return word
    .replace(/(?<=.{3})(i[sz](ations?|ing|es?)|at(ions?|ing|es?)|ies|ing|es|ed|e|(?<!s)s|y)$/, '')
    .replace(/ll/g, 'l')
    .replace('iour', 'ior');
}
