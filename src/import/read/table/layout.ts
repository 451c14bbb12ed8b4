import type { Release } from '../../../domain/release/release.ts';
import { placeText, quoted } from '../../input-error.ts';
import { hasRole, headingPositions, isMetric, isWinRate, parseLabel } from '../../mapping/headings.ts';
import { loose } from '../../names.ts';
import { Ambiguity, type Layout, type Vocabulary } from '../../observations.ts';
import { type Frame, placeAt, textAt } from '../../sheets/sheet.ts';
import { keyColumns, ROWS_SAMPLED, sideColumn } from './name-columns.ts';

export function vocabularyOf(releases: readonly Release[]): Vocabulary {
  const benchmarks = releases.flatMap((release) => release.benchmarks);
  return {
    benchmarks: new Set(benchmarks.flatMap(({ id, name, aliases = [] }) => [id, name, ...aliases].map(loose))),
    modelFamilies: new Set(releases.flatMap(({ models }) => models.flatMap(({ name }) => familyOf(name) ?? []))),
  };
}

export function namesBenchmark(label: string, { benchmarks }: Vocabulary): boolean {
  return parseLabel(label).some(({ name }) => benchmarks.has(loose(name)));
}

/** In shares of a side's names that point one way. */
const SLIGHT_LEAD = 0.25;
const STRONG_LEAD = 0.75;

export function layoutOf(frame: Frame, vocabulary: Vocabulary): Layout {
  if (keyColumns(frame)) return 'long';
  const side = sideColumn(frame);
  const top = frame.headings
    .map((heading, column) => (isMetric(heading) && frame.bands?.[column]?.at(-1)) || heading)
    .filter((heading, column) => heading && column !== side);
  const left = frame.body.slice(0, ROWS_SAMPLED).map((row) => textAt(frame, row, side));
  const corner = frame.headings[side] ?? '';
  const byCorner = hasRole(corner, 'model', 'method')
    ? 'rows'
    : hasRole(corner, 'benchmark', 'test', 'metric')
      ? 'columns'
      : undefined;
  if (byCorner === 'columns' && headingPositions(top, 'scale').length > 0) return byCorner;

  const share = (labels: string[], test: (label: string) => boolean): number =>
    labels.filter(test).length / (labels.length || 1);
  const benchmarkShare = (labels: string[]): number =>
    labels.some(isWinRate)
      ? 1
      : share(labels, (label) => namesBenchmark(label, vocabulary) || /^(benchmark|task)(\b|[_\d])/i.test(label));
  const modelShare = (labels: string[]): number => share(labels, (label) => namesModel(label, vocabulary));
  const lead = benchmarkShare(top) + modelShare(left) - benchmarkShare(left) - modelShare(top);

  const byNames = lead > 0 ? 'rows' : 'columns';
  if (byCorner && (byCorner === byNames || Math.abs(lead) < STRONG_LEAD)) return byCorner;
  // The official page heads its corner "Model" with the models along the top, so benchmarks' names overrule the corner.
  if (byCorner ? benchmarkShare(lead > 0 ? top : left) >= 0.5 : Math.abs(lead) >= SLIGHT_LEAD) return byNames;
  throw new Ambiguity(
    'layout',
    `${placeText(placeAt(frame, frame.headerRow, side))}: it is not clear whether the ` +
      `models are in the rows, like ${quoted(left[0] ?? '')}, or in the columns, like ${quoted(top[0] ?? '')}.`,
  );
}

export function namesModel(label: string, { modelFamilies }: Vocabulary): boolean {
  return modelFamilies.has(familyOf(label) ?? '') || /(\b|_)model(\b|[_\d])/i.test(label);
}

function familyOf(name: string): string | undefined {
  return /^(\p{L}{3,}|\p{L}\d)/u.exec(name.slice(name.lastIndexOf('/') + 1).toLowerCase())?.[0];
}
