import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import { SourceLink } from '../../components/names/SourceLink.tsx';
import { Page, Section } from '../../components/page/Page.tsx';
import { scoredCounts } from '../../domain/ranking/entrants.ts';
import type { Note } from '../../domain/release/suite.ts';
import { counted } from '../../text/format.ts';
import { linkTo, readLink, writeLink } from '../../view/link.ts';
import { PARAMETER_NAMES } from '../../view/parameters.ts';
import { DEFAULT_VIEW, onPage, type View } from '../../view/view.ts';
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
      summary="A benchmark score is not a patient outcome. Test a model on your own cases before you rely on it."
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

/** A note that quotes a release's figures, or compares two releases, opens exactly that. Any other changes the present view. */
function linkOf({ link, release }: Note, view: View): string {
  const named = readLink(link?.fragment ?? '').view;
  if (release || named.against) return writeLink(named);
  const changes = PARAMETER_NAMES.filter((name) => name !== 'release' && named[name] !== DEFAULT_VIEW[name]);
  return linkTo(view, {
    ...onPage(named.page),
    evidence: undefined,
    ...Object.fromEntries(changes.map((name) => [name, named[name]])),
  });
}

function Notes({ kind, title }: { kind: Note['kind']; title: string }): ReactNode {
  const { release, view } = useExplorer();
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
              {note.text} {note.link && <a href={linkOf(note, view)}>{note.link.label}</a>}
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
