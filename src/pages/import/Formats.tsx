import type { ReactNode } from 'react';
import { offersPage } from '../../catalog/catalog.ts';
import { useExplorer } from '../../components/context/explorer.tsx';
import { Section } from '../../components/page/Page.tsx';
import type { Release } from '../../domain/release/release.ts';
import { writeCsv } from '../../export/csv.ts';
import { download } from '../../export/save.ts';
import { scoreSheet } from '../../export/score-sheet.ts';
import { LIMITS } from '../../import/limits.ts';
import { formatCount } from '../../text/format.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Disclosure, FactList } from '../../ui/surfaces.tsx';
import { linkTo } from '../../view/link.ts';
import { onPage } from '../../view/view.ts';

const FORMATS = [
  {
    label: 'Tables',
    value: 'CSV, TSV, xlsx, Markdown, LaTeX, JSON or pasted cells: a row for each model, score or rated item.',
  },
  {
    label: 'Tools',
    value: 'The output of HELM, Inspect, lm-evaluation-harness, lighteval and Every Eval Ever, as files or a folder.',
  },
  { label: 'From this page', value: 'An exported table of scores, or results that a colleague saved to a file.' },
  {
    label: 'Limits',
    value: `${LIMITS.megabytes} MB a table, ${formatCount(LIMITS.models)} models, ${formatCount(LIMITS.benchmarks)} benchmarks and ${formatCount(LIMITS.scores)} scores, and ${formatCount(LIMITS.itemScores)} item scores.`,
  },
  { label: 'Folders', value: 'If the browser asks to “upload” a folder, that only lets this page read it.' },
];

/** Where results come from, for someone who has none yet. */
export function Formats(): ReactNode {
  const { release, view } = useExplorer();
  const link = (page: 'pilot' | 'rerun', text: string): ReactNode => (
    <a className="button" href={linkTo(view, onPage(page))}>
      {text}
    </a>
  );
  const template = (
    <button type="button" className="button" onClick={() => downloadTemplate(release)}>
      <Icon name="download" /> Template for scores
    </button>
  );
  return (
    <Section title="No results yet?">
      <ul className="ruled-list import-list import-guide">
        <Way title="Rate your own cases." action={link('pilot', 'Run a pilot')}>
          A blinded pilot takes you from a table of cases to a verdict.
        </Way>
        <Way title="Enter scores." action={template}>
          The benchmarks of {release.name}, with a column to fill.
        </Way>
        {offersPage('rerun') && (
          <Way title="Test your own model." action={link('rerun', 'Run it yourself')}>
            The commands that run these benchmarks with HELM.
          </Way>
        )}
        {offersPage('releases') && (
          <Way title="Get current results.">
            Run <code>medhelm-explorer fetch URL --out FILE</code> on a hosted HELM leaderboard, and drop the file here.
          </Way>
        )}
      </ul>
    </Section>
  );
}

function Way({ title, action, children }: { title: string; action?: ReactNode; children: ReactNode }): ReactNode {
  return (
    <li>
      <p>
        <strong>{title}</strong> <span className="soft">{children}</span>
      </p>
      {action}
    </li>
  );
}

export function FormatList(): ReactNode {
  return (
    <Disclosure summary="What you can import">
      <div className="prose">
        <FactList facts={FORMATS} />
      </div>
    </Disclosure>
  );
}

/** The release's benchmarks with their scales, and an empty column to fill. */
function downloadTemplate(release: Release): void {
  const blank = { id: 'your-model', row: release.models.length, name: 'Your model' };
  // The published count of items says nothing of the user's run.
  const benchmarks = release.benchmarks.map((benchmark) => ({ ...benchmark, items: undefined }));
  const csv = writeCsv(scoreSheet(release, benchmarks, [blank], 'raw'));
  download(new Blob([csv], { type: 'text/csv' }), `${release.id}-template.csv`);
}
