import { type ReactNode, useState } from 'react';
import { createPortal } from 'react-dom';
import { comparedModels } from '../../domain/comparison/comparison.ts';
import { type Explorer, provenanceOf } from '../../explorer/explorer.ts';
import type { SheetFormatId } from '../../export/formats.ts';
import type { Captions, ImageFormat } from '../../export/image.ts';
import type { ImageSize } from '../../export/image-fit.ts';
import type { Layout } from '../../export/printed.ts';
import { caveatsOf, portable } from '../../export/provenance.ts';
import type { Provenance, Sheet } from '../../export/sheet.ts';
import { firstPlaceNote } from '../../text/first-place.ts';
import { Failure } from '../../ui/Boundary.tsx';
import { Option, Segmented } from '../../ui/controls.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Popover } from '../../ui/Popover.tsx';
import type { TableColumn } from '../../ui/table/table.ts';
import { absoluteLink } from '../../view/store.ts';
import { useFirstPlace } from '../context/analysis.ts';
import { useExplorer } from '../context/explorer.tsx';
import '../../ui/chart/figure.css';

interface ExportMenuProps {
  title: string;
  sheet: () => Sheet;
  /** Adds images of this chart, under these captions. */
  chart?: ReactNode;
  captions?: Omit<Captions, 'title'>;
  /** Some of the content is still being computed, and would be saved as blanks. */
  isWaiting?: boolean;
  /** It shows who leads the view's ranking, so the verdict on first place goes with it. */
  isRanking?: boolean;
  /** A verdict of its own, or the provenance of content that does not rest on the view's selection. */
  provenance?: Partial<Provenance>;
}

type Format = SheetFormatId | ImageFormat;

interface Settings extends Required<Layout> {
  size: ImageSize;
}

export function ExportMenu(props: ExportMenuProps): ReactNode {
  const { title, sheet, chart, captions, isWaiting, isRanking, provenance } = props;
  const explorer = useExplorer();
  const [failure, setFailure] = useState<{ error: unknown }>();
  const [slot, setSlot] = useState<HTMLElement>();
  const [settings, setSettings] = useState<Settings>({ size: 'slide', isTransposed: false, isAnnotated: true });

  async function save(format: Format, verdict?: string): Promise<void> {
    try {
      setFailure(undefined);
      const table = sheet();
      const stated = portable({ ...provenanceOfSheet(explorer, table, provenance), verdict, ...provenance });
      if (format === 'png' || format === 'svg') {
        const { saveImage } = await import('../../export/image.ts');
        await saveImage({
          captions: { title, ...captions },
          provenance: stated,
          format,
          size: settings.size,
          mount: setSlot,
        });
      } else {
        const { saveSheet } = await import('../../export/save.ts');
        saveSheet(table, format, stated, format === 'markdown' || format === 'latex' ? settings : undefined);
      }
    } catch (error) {
      setFailure({ error });
    }
  }

  const Menu = isRanking ? RankingChoices : Choices;
  return (
    <>
      <Popover
        isMenu
        width={250}
        label={`Export: ${title}`}
        triggerClass="button quiet screen-only"
        trigger={
          <>
            <Icon name="download" /> <span className="wide-only">Export</span>
          </>
        }
      >
        <Menu
          {...{ sheet, settings, save }}
          hasChart={chart !== undefined}
          isWaiting={isWaiting || slot !== undefined}
          change={(change) => setSettings({ ...settings, ...change })}
        />
      </Popover>
      {slot && createPortal(chart, slot)}
      {failure && <Failure what="the export" error={failure.error} />}
    </>
  );
}

/** The view's provenance, with caveats on only what the sheet is about. */
function provenanceOfSheet(explorer: Explorer, { columns, rows }: Sheet, given: Partial<Provenance> = {}): Provenance {
  const { release, view, standings } = explorer;
  const words = new Set([...columns.map(({ label }) => label), ...rows.flatMap((row) => row.slice(0, 2))]);
  const compared = view.page === 'compare' && !view.card ? comparedModels(release, standings, view) : [];
  const models = release.models.filter((model) => words.has(model.name) || compared.includes(model));
  const whole = provenanceOf(explorer, absoluteLink(view), models);
  if (!given.denominator) return whole;
  // It does not rest on the selection. In a card, it rests on the card's benchmark.
  return {
    ...whole,
    caveats: caveatsOf(
      release.benchmarks.filter(({ id }) => id === view.card),
      models,
    ),
  };
}

interface ChoicesProps {
  sheet: () => Sheet;
  hasChart: boolean;
  isWaiting: boolean;
  settings: Settings;
  change: (change: Partial<Settings>) => void;
  save: (format: Format, verdict?: string) => void;
}

/** Mounted only while the menu is open, so that a chart does not test first place until it is asked to. */
function RankingChoices({ save, isWaiting, ...rest }: ChoicesProps): ReactNode {
  const firstPlace = useFirstPlace();
  const verdict = firstPlaceNote(useExplorer().standings, firstPlace);
  return (
    <Choices {...rest} isWaiting={isWaiting || firstPlace === 'pending'} save={(format) => save(format, verdict)} />
  );
}

const SIZES: Record<ImageSize, string> = { slide: 'Slide, 16:9', column: 'Column' };

function Choices({ sheet, hasChart, isWaiting, settings, change, save }: ChoicesProps): ReactNode {
  const { size, isTransposed, isAnnotated } = settings;
  const [canAnnotate] = useState(() => sheet().annotationAt !== undefined);
  const formats = (labels: Partial<Record<Format, string>>): ReactNode => (
    <span className="export-formats">
      {Object.entries(labels).map(([format, label]) => (
        <button
          key={format}
          type="button"
          className="button quiet"
          disabled={isWaiting}
          onClick={() => save(format as Format)}
        >
          {label}
        </button>
      ))}
    </span>
  );
  return (
    <>
      {isWaiting && <span className="note">Waiting for the figures…</span>}
      {hasChart && (
        <span className="export-choices">
          {formats({ png: 'PNG image', svg: 'SVG image' })}
          <Segmented label="Image size" options={SIZES} value={size} onChange={(size) => change({ size })} />
        </span>
      )}
      <span className="export-choices">{formats({ csv: 'CSV', json: 'JSON' })}</span>
      <span className="export-choices">
        {formats({ markdown: 'Markdown', latex: 'LaTeX' })}
        <Option checked={isTransposed} onChange={() => change({ isTransposed: !isTransposed })}>
          Swap rows and columns
        </Option>
        {canAnnotate && (
          <Option checked={isAnnotated} onChange={() => change({ isAnnotated: !isAnnotated })}>
            Best in bold, with intervals
          </Option>
        )}
      </span>
    </>
  );
}

/** A table as it is shown, less the columns that hold only controls. */
export function sheetOf<Row extends object>(
  title: string,
  columns: readonly TableColumn<Row>[],
  rows: readonly Row[],
): Sheet {
  const valued = columns.filter(({ accessorFn }) => accessorFn);
  return {
    title,
    columns: valued.map(({ id, meta }) => ({ label: meta?.label ?? id, decimals: meta?.decimals })),
    rows: rows.map((row) => valued.map(({ accessorFn }) => accessorFn?.(row))),
  };
}
