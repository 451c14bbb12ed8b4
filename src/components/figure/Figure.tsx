import { type ReactNode, useState } from 'react';
import { sourceOf } from '../../domain/release/release.ts';
import type { Provenance } from '../../export/sheet.ts';
import { sourceLine } from '../../text/denominator.ts';
import { sentences } from '../../text/format.ts';
import { DataTable } from '../../ui/table/DataTable.tsx';
import type { TableContent } from '../../ui/table/table.ts';
import { useExplorer } from '../context/explorer.tsx';
import { SourceLink } from '../names/SourceLink.tsx';
import { Section } from '../page/Page.tsx';
import { ExportMenu, sheetOf } from './ExportMenu.tsx';

interface ExhibitProps<Row extends object> {
  title: string;
  subtitle?: ReactNode;
  table: TableContent<Row>;
  /** How to read it, and its limits. */
  note?: ReactNode;
  /** The id of the source that the note rests on. */
  noteSource?: string;
  provenance?: Partial<Provenance>;
}

interface FigureProps<Row extends object> extends ExhibitProps<Row> {
  /** Captions are plain text, since exported images carry them. */
  subtitle?: string;
  note?: string;
  /** Controls, above the chart. */
  tools?: ReactNode;
  /** How to use it. Unlike the subtitle and the note, this stays out of exported images. */
  hint?: ReactNode;
  isWide?: boolean;
  isWaiting?: boolean;
  /** It shows who leads the view's ranking, so its exports carry the verdict on first place. */
  isRanking?: boolean;
  children: ReactNode;
}

/** A chart with what every chart needs: a title, a source line, a table equivalent and an export. */
export function Figure<Row extends object>(props: FigureProps<Row>): ReactNode {
  const { title, subtitle, tools, table, note, noteSource, provenance, isWide, isWaiting, isRanking, hint, children } =
    props;
  const { release } = useExplorer();
  const [showsTable, setShowsTable] = useState(false);
  const credit = sourceOf(release, noteSource);
  const menu = (
    <ExportMenu
      {...{ title, subtitle, isWaiting, isRanking, provenance }}
      note={sentences(note, credit && `Source: ${credit.title}.`)}
      chart={children}
      sheet={() => sheetOf(title, table.columns, table.rows)}
    />
  );
  return (
    <Section title={title} subtitle={subtitle} tools={menu}>
      {tools && <div className="cluster screen-only">{tools}</div>}
      <figure className="stack" aria-label={title}>
        <div className={isWide ? 'chart-scroller scrolls-sideways' : undefined}>{children}</div>
        <figcaption>
          {(note || credit || hint) && (
            <div className="note">
              {note} <SourceLink id={noteSource} /> {hint && <span className="screen-only">{hint}</span>}
            </div>
          )}
          <div className="source-line cluster">
            <span className="spacer">{provenance?.source ?? sourceLine(release)}</span>
            <button
              type="button"
              className="text-button screen-only"
              aria-expanded={showsTable}
              onClick={() => setShowsTable(!showsTable)}
            >
              {showsTable ? 'Hide the table' : 'Show as a table'}
            </button>
          </div>
        </figcaption>
      </figure>
      {showsTable && (
        <div className="stack screen-only">
          <DataTable label={`Table: ${title}`} {...table} />
        </div>
      )}
    </Section>
  );
}

/** A table that stands on its own, with a title and an export. */
export function TableSection<Row extends object>(props: ExhibitProps<Row>): ReactNode {
  const { title, subtitle, table, note, noteSource, provenance } = props;
  const menu = <ExportMenu {...{ title, provenance }} sheet={() => sheetOf(title, table.columns, table.rows)} />;
  return (
    <Section title={title} subtitle={subtitle} tools={menu}>
      <DataTable label={`Table: ${title}`} {...table} />
      {(note || noteSource) && (
        <p className="note">
          {note} <SourceLink id={noteSource} />
        </p>
      )}
    </Section>
  );
}
