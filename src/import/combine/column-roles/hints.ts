/** What a heading sounds like. A hint lowers what the numbers must show, and never decides alone. */

const SUMMARY = /(^|[^a-z])(avg|average[ds]?|mean|overall|total|sum|composite|aggregate)([^a-z]|$)/i;
const SCORE = /(^|[^a-z])(scores?|elo|ratings?|points|acc|accuracy)([^a-z]|$)/i;
const RANK = /^#$|(^|[^a-z])(rank(ing)?|position|place)([^a-z]|$)/i;
const TALLY = /^([tf][pn]|(true|false).(positive|negative)s?|(n.)?(in)?correct|wrong|total)$/i;
/** Headings over text. Numbers under one are most likely a test of that name. */
const PROSE = /^(notes?|comments?|source|url|licen[cs]e|creator|organi[sz]ation|provider|developer|type)$/i;
const ENDS = /^(lo\nhi|low\nhigh|lower\nupper|min\nmax)$/i;
/** Between "Low" and "High", a third level of one test. */
const MIDDLE = /^(med(ium)?|mid(dle)?|moderate)$/i;

export function soundsLikeEnds(low: string, high: string): boolean {
  return ENDS.test(`${low}\n${high}`);
}

export function soundsLikeMiddle(label: string): boolean {
  return MIDDLE.test(label);
}

export function soundsLikeSummary(label: string): boolean {
  return SUMMARY.test(label);
}

export function soundsLikeScore(label: string): boolean {
  return SCORE.test(label);
}

export function soundsLikeRank(label: string): boolean {
  return RANK.test(label);
}

export function soundsLikeTally(label: string): boolean {
  return TALLY.test(label);
}

export function soundsLikeProse(label: string): boolean {
  return PROSE.test(label);
}
