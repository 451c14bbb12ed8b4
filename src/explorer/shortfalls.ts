import { PUBLICATION } from '../catalog/catalog.ts';
import type { Release } from '../domain/release/release.ts';
import { isFetchedId } from '../saved/built-in.ts';
import type { Absence } from '../saved/library.ts';
import { ignored } from '../view/link.ts';
import type { Shortfall } from './open.ts';

/** `absence` is why the browser lacks the results. The command has other remedies for those. */
export function shortfallText(shortfall: Shortfall, shown: Release, absence: Absence = { cause: 'unknown' }): string {
  switch (shortfall.kind) {
    case 'unknown-release':
      if (PUBLICATION)
        return 'This link was made for other results than this site now holds, so its figures may differ.';
      return ignored('release', `there is no release “${shortfall.id}”, so this is ${shown.name}`);
    case 'missing-release':
      return absenceText(shortfall.id, absence, `this is ${shown.name}`);
    case 'missing-import':
      return absenceText(shortfall.id, absence, 'its figures leave them out');
    case 'other-suite':
      return `“${shortfall.name}” is left out: it belongs to another suite, and suites are never merged.`;
  }
}

export function absenceText(id: string, absence: Absence, consequence: string): string {
  const [cause, remedy] = causeAndRemedy(absence);
  const results = isFetchedId(id) ? 'fetched results' : 'imported results';
  return `This link needs ${results} ${cause}, so ${consequence}. ${remedy}`.trim();
}

function causeAndRemedy(absence: Absence): [string, string] {
  switch (absence.cause) {
    case 'unknown':
      return ['that this browser does not have', 'Ask the sender for the file: “Save view” is beside “Copy link”.'];
    case 'removed':
      return absence.replacedBy
        ? ['that you have since replaced', '']
        : ['that you removed from this browser', 'Import their file again and it will work.'];
    case 'newer':
      return ['that a later version of MedHELM Explorer stored', 'Reload, or update it. They are left untouched.'];
    case 'damaged':
      return ['whose copy in this browser is damaged', 'Import their file again and it will work.'];
    case 'slow':
      return ['from this browser’s storage, which is slow to answer', 'They will appear when it does.'];
    case 'blocked':
      return ['and this browser does not let the page read its storage', 'Their file can still be opened in this tab.'];
    case 'rebuilt':
      return ['that this site held before it was rebuilt', ''];
    case 'site-damaged':
      return ['and those built into this site are damaged', 'Ask whoever publishes it to build it again.'];
  }
}
