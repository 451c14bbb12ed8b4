export interface ParsedLabel {
  name: string;
  metric?: string;
  subset?: string;
}

const MOST_SPLITS = 6;

/** The ways to read a heading such as "Name - Metric", "Name (Metric)" or "name,subset=part", the most literal first. */
export function parseLabel(label: string): ParsedLabel[] {
  const text = label.replace(/ ?(\(%\)|[%↑↓])$/, '');
  const readings: ParsedLabel[] = [{ name: text }];
  const [, whole, subset] = /^([^,:]+)[,:] ?(\w+=.+)$/.exec(text) ?? [];
  if (whole) readings.push({ name: whole, subset });
  for (const { 0: mark, index } of [...text.matchAll(/ [-–—] |: | \(/g)].slice(0, MOST_SPLITS).reverse()) {
    const rest = text.slice(index + mark.length);
    readings.push({ name: text.slice(0, index), metric: mark === ' (' ? rest.replace(/\)$/, '') : rest });
  }
  return readings;
}

/** What is left of a heading that a web page cut short, or undefined if it is whole. */
export function truncatedStart(text: string): string | undefined {
  return /^(.*?)(\.\.\.|…)$/.exec(text)?.[1];
}
