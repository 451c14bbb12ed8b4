import { sum } from 'd3-array';
import type { ReactNode } from 'react';
import { offersPage } from '../../catalog/catalog.ts';
import { useExplorer } from '../../components/context/explorer.tsx';
import { Page } from '../../components/page/Page.tsx';
import { scoredCounts } from '../../domain/ranking/entrants.ts';
import type { Note } from '../../domain/release/suite.ts';
import type { Explorer } from '../../explorer/explorer.ts';
import { WHAT_A_TEST_NEEDS } from '../../text/first-place.ts';
import { counted } from '../../text/format.ts';
import { linkTo, readLink, writeLink } from '../../view/link.ts';
import { PARAMETER_NAMES } from '../../view/parameters.ts';
import { DEFAULT_VIEW, onPage, type View } from '../../view/view.ts';
import { Formulas } from './Formulas.tsx';
import { PublishedComparison } from './PublishedComparison.tsx';
import { Sources } from './Sources.tsx';
import { type Topic, Topics } from './Topics.tsx';
import './method.css';

const VERDICTS: Topic[] = [
  {
    title: 'On one benchmark',
    text: 'A difference is significant when its 95% confidence interval excludes zero. Where each case’s score is known, the models are compared on the same cases. A patient counts once, however many notes, criteria or raters there are. If the models had different raters, we adjust for how lenient each was.',
  },
  {
    title: 'Overall',
    text: 'The same test is applied to the mean score on the benchmarks that both models have. With six or more, the interval also allows for having chosen different benchmarks. With fewer, the verdict holds for those only.',
  },
  {
    title: 'Contenders',
    text: 'The leader is partly the luckiest, so the more models there are, the more it takes to rule one out as the best. Contenders run from the top of the ranking to the last model that cannot be ruled out.',
  },
  {
    title: 'Harm',
    text: 'Harm is counted in cases, and is never averaged with other scores. A model that does significantly more harm than another is not called better, and is not recommended.',
  },
  {
    title: 'Unclear is not “the same”',
    text: `A difference that is not significant is unclear, and one with no test to apply is untested. Either may still matter. ${WHAT_A_TEST_NEEDS}`,
  },
];

const PROXIES: Topic = {
  title: 'Tested directly, or by proxy',
  text: 'A benchmark tests a job directly only when the model does that work: an exam is not a test of practice. A job is ranked on its direct tests, and on proxies only where it has none. Which benchmarks test which job is model-labelled.',
};

const NOTE_TITLES: Record<Note['kind'], string> = {
  method: 'Where the sources need care',
  caution: 'Cautions on reading the ranking',
  limitation: 'Limitations',
};

export function MethodPage(): ReactNode {
  const explorer = useExplorer();
  const { release, selection } = explorer;
  const { jury, notes } = release.suite;
  const scores = sum(scoredCounts(selection.benchmarks, selection.pool));
  return (
    <Page
      lead={`Every figure here is recomputed from ${counted(scores, 'benchmark score')}`}
      summary="A benchmark score is not a patient outcome. Test a model on your own cases before you rely on it."
    >
      <Formulas />
      <PublishedComparison />
      <Topics
        title="When a difference is called significant"
        topics={offersPage('decide') ? [...VERDICTS, PROXIES] : VERDICTS}
      />
      {jury && (
        <Topics title="The jury" topics={[{ title: 'How it works', text: jury.description, source: jury.source }]} />
      )}
      {Object.entries(NOTE_TITLES).map(([kind, title]) => {
        const topics = notes.filter((note) => note.kind === kind).map((note) => topicOf(note, explorer));
        return <Topics key={kind} title={title} topics={topics} />;
      })}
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

function topicOf(note: Note, { release, view }: Explorer): Topic {
  const text = (
    <>
      {note.release && note.release.id !== release.id && (
        <strong className="warning">Figures from {note.release.name}, not this release. </strong>
      )}
      {note.text} {note.link && <a href={linkOf(note, view)}>{note.link.label}</a>}
    </>
  );
  return { title: note.title, text, source: note.source };
}
