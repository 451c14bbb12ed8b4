import { firstPlaceOf } from '../domain/comparison/verdict.ts';
import { leadersOf, modelsOf } from '../domain/ranking/standings.ts';
import { rankStability } from '../domain/uncertainty/stability.ts';
import { obstacleIn } from '../explorer/obstacles.ts';
import { provenanceOf } from '../explorer/provenance.ts';
import { writeSheet } from '../export/formats.ts';
import { annotatedRanking, rankingSheet, writeRankingJson } from '../export/ranking.ts';
import { remarksOf } from '../export/sheet.ts';
import { firstPlaceNote } from '../text/first-place.ts';
import { harmCounts } from '../text/harms.ts';
import { writeLink } from '../view/link.ts';
import { type Flags, usageError } from './arguments.ts';
import type { Notify } from './messages.ts';
import { openView } from './open-view.ts';

export async function rank(paths: readonly string[], flags: Flags, notify: Notify): Promise<string> {
  const { format = 'table' } = flags;
  const layout = { isTransposed: flags.transpose, isAnnotated: flags.intervals };
  if ((layout.isTransposed || layout.isAnnotated) && format !== 'markdown' && format !== 'latex')
    throw usageError(`--${flags.transpose ? 'transpose' : 'intervals'} needs --format markdown or --format latex.`);
  const explorer = await openView(paths, flags, notify);
  const { release, view, selection, standings } = explorer;

  if (leadersOf(standings).length === 0) {
    const { lead, reason } = obstacleIn(explorer);
    const isAlone = release.models.length === 1 && !release.source;
    notify(`${lead}. ${reason}${isAlone ? ' To join a published release, add --view release=ID.' : ''}`);
  } else if (view.missing === 'available' && standings.some(({ scored }) => scored < selection.benchmarks.length))
    notify('Some models lack scores. To compare on the shared benchmarks, add missing=complete to the link.');

  const firstPlace = firstPlaceOf(selection, view);
  const stated = provenanceOf(explorer, writeLink(view));
  const caveats = [...harmCounts(selection.benchmarks, modelsOf(standings)), ...(stated.caveats ?? [])];
  const provenance = { ...stated, caveats, verdict: firstPlaceNote(standings, firstPlace) };
  if (format === 'json') return writeRankingJson(standings, firstPlace, selection, view, provenance);
  // A CSV file is the table alone.
  if (format === 'csv') for (const remark of remarksOf(provenance)) notify(remark);
  const stability = layout.isAnnotated ? rankStability(selection, view) : undefined;
  const sheet = annotatedRanking(rankingSheet(standings, selection), standings, standings, view.rank, stability);
  return writeSheet(format, sheet, provenance, layout);
}
