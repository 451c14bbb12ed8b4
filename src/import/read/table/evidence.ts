import { getOrCompute } from '../../../domain/collections.ts';
import type { Evidence } from '../../../domain/release/evidence.ts';
import { placeText, quoted } from '../../input-error.ts';
import { isDescriptive } from '../../mapping/headings.ts';
import { appendedTo, type Companion, companionOf, errorsInHalfWidth, stemKey } from '../../mapping/spreads.ts';
import { addEvidence, itemCount, type Margin, type ResultTable, type Series } from '../../observations.ts';
import { isNumeric } from '../../sheets/numbers.ts';
import { type Grid, mayHold, sourceCell, sourcePlace } from '../../sheets/sheet.ts';

/** A series whose name says that it goes with a score. */
interface Candidate extends Companion {
  series: Series;
  /** The label or the metric, whichever says so. */
  by: 'label' | 'metric';
  heading: string;
}

interface Spread {
  kind: 'se' | 'sd' | 'ci' | 'margin';
  size: number;
  /** The text that may name an interval's level. */
  level?: string;
  /** As the file writes a bare margin. */
  written?: string;
}

const APPENDIX = /[\d%*†‡]\s*[±+([（]/;

/** Moves what a table says of its scores' uncertainty, in their cells or in lines of its own, onto those scores. */
export function withEvidence(table: ResultTable, grid: Grid, margin: Margin | undefined): ResultTable {
  if (table.isDeclared) return table;
  const result: ResultTable = { ...table, skipped: [...table.skipped] };
  const notes = new Map<string, string>();
  function note(series: Series, entry: number, text: string): void {
    if (!notes.has(text)) notes.set(text, `${placeText(sourcePlace(grid, series, entry))}: ${text}`);
  }

  function addSpread(series: Series, entry: number, { kind, size, level = '', written }: Spread): void {
    if (kind === 'margin')
      result.margin ??= `${placeText(sourcePlace(grid, series, entry))}: the file does not say what ${quoted(written ?? `± ${size}`)} is.`;
    const meaning = kind === 'margin' ? margin : kind;
    if (meaning === 'se') amend(series, entry, { standardError: size });
    if (meaning === 'ci') {
      const errors = errorsInHalfWidth(level);
      if (errors) amend(series, entry, { standardError: size / errors });
      else note(series, entry, 'intervals are used only at 68%, 80%, 90%, 95% or 99%.');
    }
    if (meaning !== 'sd') return;
    const items = series.evidence?.[entry]?.items ?? series.items;
    if (!items) note(series, entry, 'standard deviations are not used, since no count of items goes with them.');
    else if (kind === 'sd' && !couldSpanItems(size, series.scores[entry] as number))
      note(series, entry, 'standard deviations this small are taken to be over runs, not items, and are not used.');
    else amend(series, entry, { standardError: size / Math.sqrt(items) });
  }

  function readCell(series: Series, entry: number, heading: Candidate | undefined): void {
    const [cell, score] = [String(sourceCell(grid, series, entry)), series.scores[entry] as number];
    const { items, interval, margin: given } = appendedTo(cell, score);
    if (itemCount(items)) amend(series, entry, { items });
    const level = `${cell}\n${heading?.heading ?? ''}`;
    if (given) {
      const stated = (['se', 'sd', 'ci'] as const).find((kind) => kind === heading?.kind);
      addSpread(series, entry, { ...given, kind: given.kind ?? stated ?? 'margin', level });
    } else if (interval && !/iqr|range|quartile|min\b/i.test(`${series.label} ${series.metric}`)) {
      if (score < interval.low || score > interval.high)
        note(series, entry, 'the interval does not hold its score, and is not used.');
      else {
        if (!interval.isNamed && heading?.kind !== 'ci')
          note(series, entry, 'intervals in brackets are taken as 95% confidence intervals.');
        addSpread(series, entry, { kind: 'ci', size: (interval.high - interval.low) / 2, level });
      }
    }
  }

  const hasAppendix = (series: Series, entry: number): boolean => {
    const cell = sourceCell(grid, series, entry);
    return typeof cell === 'string' && cell.length > 4 && APPENDIX.test(cell) && isNumeric(cell);
  };
  // "Triage (95% CI)" over "0.81 (0.77–0.85)" is the score itself.
  const headed = new Map<Series, Candidate>();
  const candidates = new Map<Series, Candidate>();
  for (const series of table.series) {
    const candidate = candidateOf(series);
    if (!candidate) continue;
    if (!series.scores.some((_, entry) => hasAppendix(series, entry))) candidates.set(series, candidate);
    // A bare end names no score, so over such cells it is a name itself: “hi” is also Hindi.
    else if (candidate.stem || (candidate.kind !== 'low' && candidate.kind !== 'high')) {
      headed.set(series, candidate);
      series[candidate.by] = candidate.stem || 'Score';
    }
  }

  const ties = tiesOf(table.series, candidates);
  const tied = new Set(ties.flatMap(({ companion, upper }) => [companion.series, upper]));
  // Counts come first, since a standard deviation needs one.
  for (const { companion, owner, upper } of ties.toSorted(
    (a, b) => Number(b.companion.kind === 'n') - Number(a.companion.kind === 'n'),
  )) {
    const [valueFor, upperFor] = [lookup(companion.series, owner), upper && lookup(upper, owner)];
    const { kind, heading } = companion;
    owner.scores.forEach((_, entry) => {
      const size = valueFor(entry);
      if (size === undefined) return;
      if (kind === 'n') amend(owner, entry, { items: size });
      else if (kind !== 'low' && kind !== 'high') addSpread(owner, entry, { kind, size, level: heading });
      else if (upperFor?.(entry) !== undefined)
        addSpread(owner, entry, { kind: 'ci', size: ((upperFor(entry) as number) - size) / 2, level: heading });
    });
  }

  result.series = table.series.filter((series) => {
    if (tied.has(series)) return false;
    if (!candidates.has(series) || series.scores.every((_, entry) => isNumeric(sourceCell(grid, series, entry))))
      return true;
    result.skipped.push({
      what: quoted(candidates.get(series)?.heading ?? ''),
      why: 'intervals that go with no one column of scores',
    });
    return false;
  });
  for (const series of mayHold(grid, APPENDIX) ? result.series : [])
    for (let entry = 0; entry < series.scores.length; entry++)
      if (hasAppendix(series, entry)) readCell(series, entry, headed.get(series));
  return { ...result, notes: [...table.notes, ...notes.values()] };
}

function amend(series: Series, entry: number, change: Evidence): void {
  if (Object.values(change).every(Number.isFinite)) addEvidence(series, entry, change);
}

function unqualified({ label, condition }: Series): string {
  return condition ? label.replace(` (${condition})`, '') : label;
}

function candidateOf(series: Series): Candidate | undefined {
  for (const by of ['metric', 'label'] as const) {
    const heading = by === 'label' ? unqualified(series) : (series.metric ?? '');
    const companion = heading && companionOf(heading);
    if (companion) return { ...companion, series, by, heading };
  }
  return undefined;
}

interface Tie {
  companion: Candidate;
  owner: Series;
  /** The interval's other end, where the companion is its lower one. */
  upper?: Series;
}

/** A companion goes with the score that it names, or else with the one before it. A lone count goes with them all. */
function tiesOf(all: readonly Series[], candidates: ReadonlyMap<Series, Candidate>): Tie[] {
  if (candidates.size === 0) return [];
  const peersKey = ({ label, metric, category, condition }: Series, by: Candidate['by']): string =>
    JSON.stringify(by === 'metric' ? [by, label, category] : [by, condition, metric]);
  const order = new Map(all.map((series, at) => [series, at]));
  const isBefore = (a: Series, b: Series): boolean => (order.get(a) as number) < (order.get(b) as number);
  const isAside = new Set(all.filter(({ label }) => isDescriptive(label)));
  const peers = new Map<string, Series[]>();
  const stems = new Map<Series, Record<Candidate['by'], string>>();
  for (const series of all) {
    for (const by of ['label', 'metric'] as const) getOrCompute(peers, peersKey(series, by), () => []).push(series);
    if (!candidates.has(series))
      stems.set(series, { label: stemKey(unqualified(series)), metric: stemKey(series.metric ?? '') });
  }

  function ownersOf({ series, by, kind, stem }: Candidate): Series[] {
    const line = peers.get(peersKey(series, by)) ?? [];
    const key = stemKey(stem);
    if (key) return line.filter((one) => stems.get(one)?.[by] === key).slice(0, 1);
    const scores = line.filter((one) => stems.has(one) && (by === 'metric' || !isAside.has(one)));
    const alike = line.filter((one) => candidates.get(one)?.kind === kind);
    if (scores.length === 1 || (kind === 'n' && alike.length === 1)) return scores;
    const before = scores.filter((one) => isBefore(one, series));
    // One spread after several scores could go with any of them.
    if (alike.length === 1 && before.length > 1) return [];
    const leads = isBefore(alike[0] as Series, scores[0] as Series);
    return leads ? scores.slice(before.length, before.length + 1) : before.slice(-1);
  }

  const owners = new Map([...candidates.values()].map((one) => [one, ownersOf(one)]));
  const uppers = new Map(
    [...owners].flatMap(([{ kind, series }, [owner]]) => (kind === 'high' ? [[owner, series] as const] : [])),
  );
  return [...owners].flatMap(([companion, series]) => {
    const ties = series.map((owner) => ({
      companion,
      owner,
      upper: companion.kind === 'low' ? uppers.get(owner) : undefined,
    }));
    return ties.every(isPlausible) ? ties : [];
  });
}

/** "SE" is also sensitivity, "CI" a concordance index and "Cases" a benchmark: the numbers decide. */
function isPlausible({ companion: { kind, series, heading }, owner, upper }: Tie): boolean {
  const largest = ({ scores }: Series): number => scores.reduce((most, score) => Math.max(most, Math.abs(score)), 0);
  const values = series.scores;
  if (kind === 'n') {
    const isExplicit = /(^|[ _(])(n|num|#|sample.size)([ _)(]|$)/i.test(heading);
    const isConstant = values.length > 1 && values.every((value) => value === values[0]);
    const isBeyondScores = largest(series) > (largest(owner) <= 5 ? 5 : 100);
    return values.every(itemCount) && (isExplicit || isConstant || isBeyondScores);
  }
  if (kind === 'low' || kind === 'high') {
    if (!upper) return false;
    const [low, high] = [lookup(series, owner), lookup(upper, owner)];
    return owner.scores.every((score, entry) => (low(entry) ?? score) <= score && score <= (high(entry) ?? score));
  }
  const isAmbiguous = /^(se|ci)$/i.test(heading);
  return values.every((value) => value >= 0) && (!isAmbiguous || largest(series) <= largest(owner) / 2);
}

/** The companion's value for an entry of the owner: that in the same row if the model has several, else the model's. */
function lookup(companion: Series, owner: Series): (entry: number) => number | undefined {
  const entries = new Map<number, number[]>();
  companion.models.forEach((model, at) => void getOrCompute(entries, model, () => []).push(at));
  const repeats = new Set(owner.models).size < owner.models.length;
  const byRow = new Map(companion.rows.map((row, at) => [row, at]));
  return (entry) => {
    const found = entries.get(owner.models[entry] as number) ?? [];
    const at = repeats || found.length > 1 ? byRow.get(owner.rows[entry] as number) : found[0];
    return at === undefined ? undefined : companion.scores[at];
  };
}

/** Dividing a deviation over seeds by the count of items would claim far too much. Such deviations are tiny for their scale. */
function couldSpanItems(deviation: number, score: number): boolean {
  const [min, max] = score <= 1 ? [0, 1] : score <= 5 ? [1, 5] : [0, 100];
  return deviation >= Math.sqrt(Math.max(0, (score - min) * (max - score))) / 5;
}
