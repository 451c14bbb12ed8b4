import '@testing-library/jest-dom/vitest';
// jsdom has no IndexedDB.
import 'fake-indexeddb/auto';

import { cleanup, configure, render, screen, waitFor, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, onTestFinished } from 'vitest';
import { App } from '../../src/app/App.tsx';
import { connectHistory } from '../../src/view/store.ts';
import { openPopovers } from './platform.ts';

// A lazy part is compiled when it is first asked for, which is slow on a busy machine.
configure({ asyncUtilTimeout: 30_000 });

/** The whole app at a link, on a wide screen. Dialogs and popovers work; what needs layout is left to the journeys. */
export async function renderAt(link) {
  history.replaceState(null, '', link);
  const disconnect = connectHistory(link);
  onTestFinished(() => {
    cleanup();
    disconnect();
  });
  render(<App />);
  await screen.findByRole('heading', { level: 1 });
  // The filter panel arrives after the page, where there is one.
  await waitFor(() => expect(document.querySelector('.sidebar:empty')).toBeNull());
  return userEvent.setup();
}

/**
 * The app at a link, with the text of a table saved as the import "Ours". As in the command, the table joins the
 * release that the link names, and otherwise is a release of its own.
 */
export async function renderWithImport(link, table) {
  const { saveTable } = await import('./saved-table.ts');
  const release = /[?&]release=([^&]+)/.exec(link)?.[1];
  const id = await saveTable(table, release);
  return renderAt(`${link}${link.includes('?') ? '&' : '?'}${release ? 'imports' : 'release'}=${id}`);
}

/** A page of the app, on the sample of a fetched release as `edit` leaves it. */
export async function renderFetched(page, edit?) {
  const { saveFetched } = await import('./saved-table.ts');
  return renderAt(`#/${page}?release=${await saveFetched(edit)}`);
}

export function lead() {
  return screen.getByRole('heading', { level: 1 });
}

/** Waits for the page's heading to hold this text, after a change of page or release. */
export function leadSays(text) {
  return waitFor(() => expect(lead()).toHaveTextContent(text));
}

/** The text of a table's body cells under one header. */
export function column(tableName, header) {
  const table = screen.getByRole('table', { name: tableName });
  const { cellIndex } = within(table).getByRole('columnheader', { name: header });
  return [...table.querySelectorAll('tbody tr')].flatMap((row) =>
    row.cells.length > 1 ? row.cells[cellIndex].textContent.trim() : [],
  );
}

/** A popover has no role to find it by. */
export function openPopover() {
  return openPopovers().at(-1);
}
