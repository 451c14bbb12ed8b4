import '@testing-library/jest-dom/vitest';
import { cleanup, render, screen, within } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { onTestFinished, vi } from 'vitest';
import { App } from '../../src/app/App.tsx';
import { connectHistory } from '../../src/view/store.ts';

/** The whole app at a link, on a wide screen. jsdom has no layout, so charts and dialogs are left to the journeys. */
export async function renderAt(link) {
  vi.stubGlobal('matchMedia', (query) => ({
    matches: query.includes('>='),
    addEventListener() {},
    removeEventListener() {},
  }));
  vi.stubGlobal('scrollTo', () => {});
  history.replaceState(null, '', link);
  const disconnect = connectHistory(link);
  onTestFinished(() => {
    cleanup();
    disconnect();
  });
  render(<App />);
  await screen.findByRole('heading', { level: 1 }, { timeout: 30_000 });
  await screen.findByLabelText('Release', { selector: 'select' }, { timeout: 30_000 });
  return userEvent.setup();
}

export function lead() {
  return screen.getByRole('heading', { level: 1 });
}

/** The text of a table's body cells under one header. */
export function column(tableName, header) {
  const table = screen.getByRole('table', { name: tableName });
  const { cellIndex } = within(table).getByRole('columnheader', { name: header });
  return [...table.querySelectorAll('tbody tr')].flatMap((row) =>
    row.cells.length > 1 ? row.cells[cellIndex].textContent.trim() : [],
  );
}
