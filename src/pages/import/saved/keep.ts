import { idsOf } from '../../../domain/collections.ts';
import { openingView } from '../../../explorer/saved-view.ts';
import { anonymized, runsOf } from '../../../import/anonymous.ts';
import { nameKey } from '../../../import/names.ts';
import type { Import } from '../../../import/results.ts';
import { takeAwaitedLink } from '../../../saved/awaited.ts';
import { builtInImports, editImport, findImport, saveImport } from '../../../saved/library.ts';
import type { Saved, SavedFile } from '../../../saved/saved-file.ts';
import { type Summary, summaryOf } from '../../../saved/summary.ts';
import { showLink, showView } from '../../../view/store.ts';
import type { View } from '../../../view/view.ts';
import { setPickedInputs } from '../picked-files.ts';

/** The view that results open on, with any that the site has built into the release they join. */
export function viewOf(summary: Summary): View {
  return openingView(summary, idsOf(builtInImports(summary.joins?.release ?? '')));
}

/** Stores what files of ours hold. Results that are here already keep their name. */
export async function keepFiles({ saved, fetched }: SavedFile): Promise<void> {
  for (const file of fetched) await saveImport(file);
  for (const arriving of anonymized(saved)) {
    if (await findImport(arriving.id)) await editImport(arriving.id, (here) => withCopy(here, arriving));
    else await saveImport(arriving);
  }
}

/** The item lists that are here stay, since they pair with other results here, unless only the copy can find answers. */
function withCopy(here: Import, copy: Import): Import {
  const findsAnswers = (saved: Import): boolean => runsOf(saved).some(({ run }) => run);
  const kept = findsAnswers(copy) && !findsAnswers(here) ? copy : here;
  const benchmarks = copy.benchmarks.map((one, at) => ({ ...one, evidence: kept.benchmarks[at]?.evidence }));
  const heading = { name: here.name, date: here.date ?? copy.date, view: copy.view ?? here.view };
  return withEditsOf({ ...copy, ...heading, benchmarks, isAnonymous: kept.isAnonymous }, here);
}

/** What the user edited in earlier results carries over to models and benchmarks of the same names. */
export function withEditsOf(saved: Import, earlier: Import | undefined): Import {
  const models = new Map(earlier?.models.map((model) => [nameKey(model.name), model]));
  const groups = new Map(earlier?.benchmarks.map(({ name, group }) => [nameKey(name), group]));
  return {
    ...saved,
    models: saved.models.map((model) => {
      const { label, creator, openWeights } = models.get(nameKey(model.name)) ?? {};
      return {
        ...model,
        label: model.label ?? label,
        creator: model.creator ?? creator,
        openWeights: model.openWeights ?? openWeights,
      };
    }),
    benchmarks: saved.benchmarks.map((one) => ({ ...one, group: one.group ?? groups.get(nameKey(one.name)) })),
  };
}

/**
 * Leaves the preview: for the file's own link, else one that was waiting for these results, else the first's view.
 * That one keeps what is `carried`, such as the jobs that the user came from.
 */
export function showArrivals(arrived: readonly [Saved, ...Saved[]], fileLink?: string, carried?: Partial<View>): void {
  const awaited = takeAwaitedLink(idsOf(arrived));
  const link = fileLink ?? awaited;
  setPickedInputs([]);
  if (link) showLink(link);
  else showView({ ...viewOf(summaryOf(arrived[0])), ...carried });
}
