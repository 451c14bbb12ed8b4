/** The data blocks that `medhelm-explorer site` adds to the page. */
export const RESULTS_ELEMENT = 'built-in-results';
export const LINK_ELEMENT = 'built-in-link';
/** The ids of the results of this build and of every earlier one, so that an old link can be told what happened. */
export const FORMER_ELEMENT = 'built-in-before';

export function isImportId(id: string): boolean {
  return id.startsWith('import-');
}

export function isFetchedId(id: string): boolean {
  return id.startsWith('fetched-');
}

/** Whether an id is of results that the user holds, and that a link alone therefore cannot show. */
export function isSavedId(id: string): boolean {
  return isImportId(id) || isFetchedId(id);
}

export function hasBuiltInResults(): boolean {
  // There is no document while the build renders the opening view.
  return Boolean(globalThis.document?.getElementById(RESULTS_ELEMENT));
}

/** The fragment that the site opens on when its address has none. */
export function builtInLink(): string | undefined {
  const link = embedded(LINK_ELEMENT);
  return typeof link === 'string' ? link : undefined;
}

/** Undefined when the block is absent or damaged. */
export function embedded(elementId: string): unknown {
  try {
    return JSON.parse(document.getElementById(elementId)?.textContent ?? '');
  } catch {
    return undefined;
  }
}
