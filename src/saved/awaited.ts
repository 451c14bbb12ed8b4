const KEY = 'medhelm-explorer/awaited';

/** A link that came without its results. Going to import them changes the address, so it is kept here. */
interface Awaited {
  link: string;
  ids: readonly string[];
}

let awaited: Awaited | undefined;

export function awaitResults(link: string, ids: readonly string[]): void {
  // Two parts of the page may each miss something of one link.
  awaited = { link, ids: awaited?.link === link ? [...new Set([...awaited.ids, ...ids])] : ids };
  try {
    sessionStorage.setItem(KEY, JSON.stringify(awaited));
  } catch {
    // It then lasts until a reload.
  }
}

/** The link that was waiting for any of these results, once. An older link may name an id's first part only. */
export function takeAwaitedLink(arrived: readonly string[]): string | undefined {
  const { link, ids = [] } = awaited ?? storedAwaited() ?? {};
  if (!ids.some((id) => arrived.some((one) => one.startsWith(id)))) return undefined;
  awaitResults('', []);
  return link;
}

function storedAwaited(): Awaited | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? '');
  } catch {
    return undefined;
  }
}
