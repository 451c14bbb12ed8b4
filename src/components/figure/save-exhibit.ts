import { comparedModels } from '../../domain/comparison/comparison.ts';
import type { Explorer } from '../../explorer/explorer.ts';
import { provenanceOf } from '../../explorer/provenance.ts';
import type { SheetFormatId } from '../../export/formats.ts';
import type { Captions, ImageFormat } from '../../export/image.ts';
import type { ImageSize } from '../../export/image-fit.ts';
import type { Layout } from '../../export/printed.ts';
import { caveatsOf, portable } from '../../export/provenance.ts';
import { saveSheet } from '../../export/save.ts';
import type { Provenance, Sheet } from '../../export/sheet.ts';
import { absoluteLink } from '../../view/store.ts';

export type Format = SheetFormatId | ImageFormat;

export interface Settings extends Required<Layout> {
  size: ImageSize;
}

interface Exhibit {
  explorer: Explorer;
  sheet: Sheet;
  captions: Captions;
  /** Replaces what the view would say. */
  given: Partial<Provenance>;
  /** Draws its chart in the slot that an image is made from. */
  mount: (slot: HTMLElement | undefined) => void;
}

/** Saves a table or a chart with its provenance. This module is loaded only when something is exported. */
export async function saveExhibit(
  { explorer, sheet, captions, given, mount }: Exhibit,
  format: Format,
  settings: Settings,
): Promise<void> {
  const provenance = portable({ ...provenanceOfSheet(explorer, sheet, given), ...given });
  if (format === 'png' || format === 'svg') {
    const { saveImage } = await import('../../export/image.ts');
    await saveImage({ captions, provenance, format, size: settings.size, mount });
  } else saveSheet(sheet, format, provenance, format === 'markdown' || format === 'latex' ? settings : undefined);
}

/** The view's provenance, with caveats on only what the sheet is about. */
function provenanceOfSheet(explorer: Explorer, { columns, rows }: Sheet, given: Partial<Provenance>): Provenance {
  const { release, view, standings } = explorer;
  const words = new Set([...columns.map(({ label }) => label), ...rows.flatMap((row) => row.slice(0, 2))]);
  const compared = view.page === 'compare' && !view.card ? comparedModels(release, standings, view) : [];
  const models = release.models.filter((model) => words.has(model.name) || compared.includes(model));
  const whole = provenanceOf(explorer, absoluteLink(view), models);
  if (!given.denominator) return whole;
  // It does not rest on the selection. In a card, it rests on the card's benchmark.
  const ofCard = release.benchmarks.filter(({ id }) => id === view.card);
  return { ...whole, caveats: caveatsOf(ofCard, models) };
}
