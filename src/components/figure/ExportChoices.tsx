import type { ReactNode } from 'react';
import { create } from 'zustand';
import { idsOf } from '../../domain/collections.ts';
import { comparedModels } from '../../domain/comparison/comparison.ts';
import type { Explorer } from '../../explorer/explorer.ts';
import { provenanceOf } from '../../explorer/provenance.ts';
import { fileName } from '../../export/file-name.ts';
import { SHEET_FORMATS, type SheetFormatId } from '../../export/formats.ts';
import type { ImageFormat, ImageSize } from '../../export/image.ts';
import { caveatsOf, portable } from '../../export/provenance.ts';
import { download } from '../../export/save.ts';
import type { Provenance, Sheet } from '../../export/sheet.ts';
import { firstPlaceNote } from '../../text/first-place.ts';
import { Option, Segmented } from '../../ui/controls.tsx';
import { absoluteLink } from '../../view/store.ts';
import { useFirstPlace } from '../context/analysis.ts';
import { useExplorer } from '../context/explorer.tsx';
import { chartImage } from './chart-image.tsx';
import './export.css';

/** A table or a chart that can be exported. */
export interface Exhibit {
  title: string;
  sheet: () => Sheet;
  /** Adds images of this chart, between its subtitle and its note. */
  chart?: ReactNode;
  subtitle?: string;
  note?: string;
  /** Some of the content is still being computed, and would be saved as blanks. */
  isWaiting?: boolean;
  /** It shows who leads the view's ranking, so the verdict on first place goes with it. */
  isRanking?: boolean;
  /** A verdict of its own, or the provenance of content that does not rest on the view's selection. */
  provenance?: Partial<Provenance>;
}

interface ChoicesProps extends Exhibit {
  /** Renders an image's content within the page's own contexts. */
  render: (content: ReactNode) => void;
  onOutcome: (failure?: { error: unknown }) => void;
}

type Format = SheetFormatId | ImageFormat;

const SIZES: Record<ImageSize, string> = { slide: 'Slide, 16:9', column: 'Journal column' };

/** Every menu shares them, since one document wants all of its figures alike. */
const useSettings = create(() => ({ size: 'slide' as ImageSize, isTransposed: false, isAnnotated: true }));

/** Mounted only while the menu is open, so that a chart does not test first place until it is asked to. */
export function ExportChoices(props: ChoicesProps): ReactNode {
  return props.isRanking ? <RankingChoices {...props} /> : <Choices {...props} />;
}

function RankingChoices(props: ChoicesProps): ReactNode {
  const firstPlace = useFirstPlace();
  const provenance = { verdict: firstPlaceNote(useExplorer().standings, firstPlace), ...props.provenance };
  return <Choices {...props} provenance={provenance} isWaiting={props.isWaiting || firstPlace === 'pending'} />;
}

function Choices(props: ChoicesProps): ReactNode {
  const { chart, isWaiting, onOutcome } = props;
  const explorer = useExplorer();
  const { size, isTransposed, isAnnotated } = useSettings();
  const change = useSettings.setState;
  const sheet = props.sheet();
  const button = (format: Format, label: string): ReactNode => (
    <button
      type="button"
      className="button quiet"
      disabled={isWaiting}
      onClick={() =>
        save(props, sheet, explorer, format).then(
          () => onOutcome(),
          (error: unknown) => onOutcome({ error }),
        )
      }
    >
      {label}
    </button>
  );
  return (
    <>
      {isWaiting && <span className="note">Waiting for the figures…</span>}
      {chart && (
        <span className="export-choices">
          {button('png', 'PNG image')}
          {button('svg', 'SVG image')}
          <Segmented label="Image size" options={SIZES} value={size} onChange={(size) => change({ size })} />
        </span>
      )}
      <span className="export-choices">
        {button('csv', 'CSV')}
        {button('json', 'JSON')}
      </span>
      <span className="export-choices">
        {button('markdown', 'Markdown')}
        {button('latex', 'LaTeX')}
        <Option checked={isTransposed} onChange={() => change({ isTransposed: !isTransposed })}>
          Swap rows and columns
        </Option>
        {sheet.annotationAt && (
          <Option checked={isAnnotated} onChange={() => change({ isAnnotated: !isAnnotated })}>
            Best in bold, with intervals
          </Option>
        )}
      </span>
    </>
  );
}

async function save(props: ChoicesProps, sheet: Sheet, explorer: Explorer, format: Format): Promise<void> {
  const provenance = portable({ ...provenanceOfSheet(explorer, sheet, props.provenance), ...props.provenance });
  const { size, ...layout } = useSettings.getState();
  if (format === 'png' || format === 'svg') {
    const favouredIds = new Set(idsOf(explorer.release.models.filter(({ importedFrom }) => importedFrom)));
    const image = await chartImage({ ...props, provenance, size, favouredIds }, format, props.render);
    download(image, fileName(props.title, provenance, format, size));
  } else {
    const { write, mediaType, extension } = SHEET_FORMATS[format];
    const variant = layout.isTransposed && (format === 'markdown' || format === 'latex') ? 'transposed' : '';
    const file = new Blob([write(sheet, provenance, layout)], { type: mediaType });
    download(file, fileName(sheet.title, provenance, extension, variant));
  }
}

/** The view's provenance, with caveats on only what the sheet is about. */
function provenanceOfSheet(explorer: Explorer, { columns, rows }: Sheet, given: Exhibit['provenance']): Provenance {
  const { release, view, standings } = explorer;
  const words = new Set([...columns.map(({ label }) => label), ...rows.flatMap((row) => row.slice(0, 2))]);
  const compared = view.page === 'compare' && !view.card ? comparedModels(release, standings, view) : [];
  const models = release.models.filter((model) => words.has(model.name) || compared.includes(model));
  const whole = provenanceOf(explorer, absoluteLink(view), models);
  if (!given?.denominator) return whole;
  // It does not rest on the selection. In a card, it rests on the card's benchmark.
  const ofCard = release.benchmarks.filter(({ id }) => id === view.card);
  return { ...whole, caveats: caveatsOf(ofCard, models) };
}
