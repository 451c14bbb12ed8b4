import type { ReactNode } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import { SourceLink } from '../../components/names/SourceLink.tsx';
import { Page, Section } from '../../components/page/Page.tsx';
import { scoredCounts } from '../../domain/ranking/entrants.ts';
import type { Note } from '../../domain/release/suite.ts';
import { sum } from '../../domain/statistics.ts';
import { counted } from '../../text/format.ts';
import { Formulas } from './Formulas.tsx';
import { PublishedComparison } from './PublishedComparison.tsx';
import { Sources } from './Sources.tsx';
import { Verdicts } from './Verdicts.tsx';
import './method.css';

export function MethodPage(): ReactNode {
  const { release, selection } = useExplorer();
  const { jury } = release.suite;
  const scores = sum(scoredCounts(selection.benchmarks, selection.pool));
  return (
    <Page
      lead={`Every figure here is recomputed from ${counted(scores, 'benchmark score')}`}
      summary="They are not patient outcomes: validate a model on your own work."
    >
      <Formulas />
      <PublishedComparison />
      <Verdicts />
      {jury && (
        <Section title="How the jury works">
          <p className="prose">
            {jury.description} <SourceLink id={jury.source} />
          </p>
        </Section>
      )}
      <Notes kind="method" title="Where the sources need care" />
      <Notes kind="caution" title="Cautions on reading the ranking" />
      <Notes kind="limitation" title="Limitations" />
      <Sources />
    </Page>
  );
}

function Notes({ kind, title }: { kind: Note['kind']; title: string }): ReactNode {
  const { release } = useExplorer();
  const notes = release.suite.notes.filter((note) => note.kind === kind);
  if (notes.length === 0) return null;
  return (
    <Section title={title}>
      <ul className="plain-list method-grid">
        {notes.map((note) => (
          <li key={note.title}>
            <h3>{note.title}</h3>
            {note.release && note.release.id !== release.id && (
              <p>
                <span className="tag">Figures from {note.release.name}, not this release</span>
              </p>
            )}
            <p>
              {note.text} {note.link && <a href={note.link.fragment}>{note.link.label}</a>}
            </p>
            <p className="note">
              <SourceLink id={note.source} />
            </p>
          </li>
        ))}
      </ul>
    </Section>
  );
}
