import type { ReactNode } from 'react';
import { Boundary } from '../../ui/Boundary.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { useExplorer, useUpdate } from '../context/explorer.tsx';
import { OwnTag } from '../names/names.tsx';
import { BenchmarkCard } from './BenchmarkCard.tsx';
import { ModelCard } from './ModelCard.tsx';
import './cards.css';

/** The card of the benchmark or model with this id. One dialog serves both, so the focus returns to where it began. */
export function Card({ id }: { id: string }): ReactNode {
  const { release } = useExplorer();
  const update = useUpdate();
  const subject = [...release.benchmarks, ...release.models].find((candidate) => candidate.id === id);
  if (!subject) return null;
  return (
    <Dialog
      contentKey={id}
      title={
        <>
          <bdi>{subject.name}</bdi> <OwnTag subject={subject} />
        </>
      }
      onClose={() => update({ card: undefined })}
    >
      <Boundary key={id} what="this card">
        {'scores' in subject ? <BenchmarkCard benchmark={subject} /> : <ModelCard model={subject} />}
      </Boundary>
    </Dialog>
  );
}
