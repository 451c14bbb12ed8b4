import { type ReactNode, useState } from 'react';
import { statusOf } from '../../domain/release/availability.ts';
import type { Model } from '../../domain/release/release.ts';
import type { Sheet } from '../../export/sheet.ts';
import { Failure, lazyPart } from '../../ui/Boundary.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Popover } from '../../ui/Popover.tsx';
import type { TableColumn } from '../../ui/table/table.ts';
import { availabilityColumn } from './columns.tsx';
import type { Exhibit } from './ExportChoices.tsx';

const Choices = lazyPart('the export', async () => (await import('./ExportChoices.tsx')).ExportChoices);

export function ExportMenu(exhibit: Exhibit): ReactNode {
  // These outlast the menu, which closes once a format is chosen.
  const [image, setImage] = useState<ReactNode>();
  const [failure, setFailure] = useState<{ error: unknown }>();
  return (
    <>
      <Popover
        isMenu
        label={`Export: ${exhibit.title}`}
        triggerClass="button quiet screen-only"
        trigger={
          <>
            <Icon name="download" /> <span className="wide-only">Export</span>
          </>
        }
      >
        <Choices {...exhibit} isWaiting={exhibit.isWaiting || !!image} render={setImage} onOutcome={setFailure} />
      </Popover>
      {image}
      {failure && <Failure what="the export" error={failure.error} />}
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
    columns: valued.map(({ id, meta }) => ({ label: id, ...meta })),
    rows: rows.map((row) => valued.map(({ accessorFn }) => accessorFn?.(row))),
  };
}
