import { type ReactNode, useState } from 'react';
import { createPortal } from 'react-dom';
import { statusOf } from '../../domain/release/availability.ts';
import type { Model } from '../../domain/release/release.ts';
import type { Captions } from '../../export/image.ts';
import type { ImageSize } from '../../export/image-fit.ts';
import type { Provenance, Sheet } from '../../export/sheet.ts';
import { firstPlaceNote } from '../../text/first-place.ts';
import { Failure } from '../../ui/Boundary.tsx';
import { Option, Segmented } from '../../ui/controls.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Popover } from '../../ui/Popover.tsx';
import type { TableColumn } from '../../ui/table/table.ts';
import { useFirstPlace } from '../context/analysis.ts';
import { useExplorer } from '../context/explorer.tsx';
import { availabilityColumn } from './columns.tsx';
import type { Format, Settings } from './save-exhibit.ts';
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

export function ExportMenu(props: ExportMenuProps): ReactNode {
  const { title, sheet, chart, captions, isWaiting, isRanking, provenance } = props;
  const explorer = useExplorer();
  const [failure, setFailure] = useState<{ error: unknown }>();
  const [slot, setSlot] = useState<HTMLElement>();
  const [settings, setSettings] = useState<Settings>({ size: 'slide', isTransposed: false, isAnnotated: true });

  async function save(format: Format, verdict?: string): Promise<void> {
    try {
      setFailure(undefined);
      const exhibit = { explorer, sheet: sheet(), captions: { title, ...captions }, given: { verdict, ...provenance } };
      await (await import('./save-exhibit.ts')).saveExhibit({ ...exhibit, mount: setSlot }, format, settings);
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

/** The mark beside a model's name, as a column of its own. The user's own models alone need none. */
function availabilityColumns<Row extends object>(
  columns: readonly TableColumn<Row>[],
  rows: readonly Row[],
): TableColumn<Row>[] {
  const isKnown = (row: Row): boolean => !['own', 'unknown'].includes(statusOf((row as { model: Model }).model));
  const has = (id: string): boolean => columns.some((column) => column.id === id);
  return has('model') && !has('availability') && rows.some(isKnown) ? [availabilityColumn() as TableColumn<Row>] : [];
}

/** A table as it is shown, less the columns that hold only controls. */
export function sheetOf<Row extends object>(
  title: string,
  columns: readonly TableColumn<Row>[],
  rows: readonly Row[],
): Sheet {
  const valued = [...columns.filter(({ accessorFn }) => accessorFn), ...availabilityColumns(columns, rows)];
  return {
    title,
    columns: valued.map(({ id, meta }) => ({ label: meta?.label ?? id, decimals: meta?.decimals })),
    rows: rows.map((row) => valued.map(({ accessorFn }) => accessorFn?.(row))),
  };
}
