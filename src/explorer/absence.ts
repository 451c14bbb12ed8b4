import { isFetchedId } from '../saved/built-in.ts';
import type { Absence } from '../saved/library.ts';

/** Why the browser lacks results that a link names, and what to do about it. */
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
