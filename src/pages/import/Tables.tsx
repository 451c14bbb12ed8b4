import type { ReactNode } from 'react';
import { Section } from '../../components/page/Page.tsx';
import { download } from '../../export/save.ts';
import type { Plan } from '../../import/combine/plan.ts';
import type { TablePreview } from '../../import/mapping/preview.ts';
import { mappingText, wholeMapping } from '../../import/mapping-file.ts';
import { counted } from '../../text/format.ts';
import { Disclosure } from '../../ui/surfaces.tsx';
import { MappingGrid } from './MappingGrid.tsx';
import { useDraft } from './picked-files.ts';

const MOST_GRIDS = 3;

interface TablesProps {
  previews: TablePreview[];
  /** Undefined until the tables are read by the latest mapping. */
  plan: Plan | undefined;
  /** Given where they are read as they were last time. */
  onForget: (() => void) | undefined;
}

export function Tables({ previews, plan, onForget }: TablesProps): ReactNode {
  // Those in doubt are never folded away before the others, and none moves when it is settled.
  const shown = previews.toSorted((a, b) => Math.sign(b.doubts.size) - Math.sign(a.doubts.size)).slice(0, MOST_GRIDS);
  const grids = (areShown: boolean): ReactNode =>
    previews.map((one) => shown.includes(one) === areShown && <MappingGrid key={one.signature} preview={one} />);

  function save(): void {
    const { mapping, choices } = useDraft.getState();
    // The plan's choices include the remembered ones, under their own names.
    const chosen = plan?.columns.filter(({ choice }) => Object.keys(choice).length > 0);
    const columns = new Map(chosen?.map(({ input, choice }) => [input.key, choice]));
    const text = mappingText(wholeMapping({ mapping, choices: { ...choices, columns } }, previews));
    download(new Blob([text], { type: 'application/json' }), 'mapping.json');
  }

  const remembered = onForget && (
    <>
      As you last set it for these headings.{' '}
      <button type="button" className="text-button" onClick={onForget}>
        Forget that
      </button>
    </>
  );
  return (
    <Section
      title={previews.length > 1 ? 'How your tables are read' : 'How your table is read'}
      subtitle={remembered ?? 'Only names and scores are stored. Ids of cases, patients and raters become numbers.'}
      tools={
        <button type="button" className="button" disabled={!plan} onClick={save}>
          Save mapping
        </button>
      }
    >
      {grids(true)}
      {previews.length > MOST_GRIDS && (
        <Disclosure summary={counted(previews.length - MOST_GRIDS, 'more table')}>{grids(false)}</Disclosure>
      )}
    </Section>
  );
}
