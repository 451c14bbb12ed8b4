import type { ReactNode } from 'react';
import { isBundled } from '../../catalog/catalog.ts';
import { registeredModel } from '../../catalog/register.ts';
import { type Release, slug } from '../../domain/release/release.ts';
import { titled } from '../../text/model-names.ts';
import { Boundary, Failure } from '../../ui/Boundary.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { InRelease, useReleases } from '../context/elsewhere.tsx';
import { useExplorer, useUpdate } from '../context/explorer.tsx';
import { OwnTag } from '../names/names.tsx';
import { BenchmarkCard } from './BenchmarkCard.tsx';
import { ModelCard, RegisterCard } from './ModelCard.tsx';
import { ModelSearch } from './ModelSearch.tsx';
import { ReportedCard } from './ReportedCard.tsx';

interface Content {
  title: ReactNode;
  body: ReactNode;
}

const NOT_FOUND: Content = {
  title: 'No such card',
  body: <p>The link names a model or benchmark that is not here.</p>,
};

/** The card that the link names. One dialog serves every kind, so the focus returns to where it began. */
export function Card({ id }: { id: string }): ReactNode {
  const update = useUpdate();
  const { title, body } = useContent(id);
  return (
    <Dialog contentKey={id} title={title} onClose={() => update({ card: undefined })}>
      <Boundary key={id} what="this card">
        {body}
      </Boundary>
    </Dialog>
  );
}

function useContent(card: string): Content {
  const { release } = useExplorer();
  const [place = '', id] = card.split(':');
  const { result: [other] = [], failure } = useReleases(id && isBundled(place) ? [place] : []);
  if (id === undefined) return contentIn(release, card);
  if (place === 'models') {
    if (id === 'search') return { title: 'Find a model', body: <ModelSearch /> };
    const model = registeredModel(id);
    return model ? { title: model.name, body: <RegisterCard model={model} /> } : NOT_FOUND;
  }
  if (place === 'reported') {
    const ranking = release.suite.headlines.find(({ name }) => slug(name) === id);
    return ranking
      ? { title: `${release.suite.name} ${ranking.name}`, body: <ReportedCard ranking={ranking} /> }
      : NOT_FOUND;
  }
  if (!isBundled(place)) return NOT_FOUND;
  if (!other) return { title: 'Loading…', body: failure && <Failure what="this card" error={failure.error} /> };
  const { title, body } = contentIn(other, id);
  return { title, body: <InRelease release={other}>{body}</InRelease> };
}

function contentIn({ benchmarks, models }: Release, id: string): Content {
  const subject = [...benchmarks, ...models].find((candidate) => candidate.id === id);
  if (!subject) return NOT_FOUND;
  return {
    title: (
      <>
        <bdi>{titled(subject)}</bdi> <OwnTag subject={subject} />
      </>
    ),
    body: 'scores' in subject ? <BenchmarkCard benchmark={subject} /> : <ModelCard model={subject} />,
  };
}
