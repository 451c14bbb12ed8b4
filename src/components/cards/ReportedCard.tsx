import type { ReactNode } from 'react';
import { registeredModel } from '../../catalog/register.ts';
import { type Model, type Release, slug, sourceOf } from '../../domain/release/release.ts';
import type { ReportedRanking } from '../../domain/release/suite.ts';
import { priceInBrief } from '../../text/age.ts';
import { counted, formatDate } from '../../text/format.ts';
import { Code } from '../../ui/Code.tsx';
import type { TableColumn } from '../../ui/table/table.ts';
import { useExplorer } from '../context/explorer.tsx';
import { availabilityColumn, figureColumn, nameColumn, textColumn } from '../figure/columns.tsx';
import { TableSection } from '../figure/Figure.tsx';
import { ExternalLink } from '../names/SourceLink.tsx';
import { ViewButton, ViewLink } from '../page/links.tsx';
import { Section } from '../page/Page.tsx';

interface Row {
  rank: number;
  name: string;
  winRate: number;
  /** With no facts, where its name is not one model's of the register. */
  model: Model;
}

const COLUMNS: TableColumn<Row>[] = [
  figureColumn('Rank', ({ rank }) => rank, 0),
  nameColumn('Model', ({ name }) => name, { cell: ({ row }) => <ReportedName {...row.original} /> }),
  // As printed: padding 0.71 to three decimals would claim a digit that nobody reported.
  figureColumn(
    'Reported win rate',
    ({ winRate }) => winRate,
    (winRate) => String(winRate).padEnd(5, '\u2007'),
  ),
  availabilityColumn(),
  textColumn('Price in / out', ({ model }) => priceInBrief(model), { meta: { className: 'one-line' } }),
];

function ReportedName({ name, model }: Row): ReactNode {
  if (!model.registered) return name;
  return (
    <ViewButton className="name-button" change={{ card: `models:${model.registered}` }}>
      {name}
    </ViewButton>
  );
}

/** A later ranking, of which only the top is known. */
function ReportedTable({ ranking, title }: { ranking: ReportedRanking; title: string }): ReactNode {
  const { release } = useExplorer();
  const { name, date, modelCount, note, source } = ranking;
  const rows = ranking.rows.map(({ model: name, ...row }) => ({
    ...row,
    name,
    model: registeredModel(name) ?? { id: name, name, row: -1 },
  }));
  return (
    <TableSection
      title={title}
      subtitle={`${formatDate(date)} · ${counted(modelCount, 'model')}. ${note}`}
      provenance={{
        release: slug(name),
        denominator: `${name} · reported, not recomputed`,
        source: `Source: ${sourceOf(release, source)?.title}.`,
      }}
      table={{ rows, columns: COLUMNS }}
      note="List prices are in US dollars for a million tokens."
      noteSource={source}
    />
  );
}

export function ReportedCard({ ranking }: { ranking: ReportedRanking }): ReactNode {
  return (
    <>
      <ReportedTable ranking={ranking} title={`${ranking.rows[0]?.model} is reported first`} />
      <p>Whether these gaps are more than chance is not known. Other suites give full scores for current models.</p>
      <p>
        <ViewLink className="button primary" page="coverage">
          Find a model for your job
        </ViewLink>
      </p>
      <Download />
    </>
  );
}

/** How to get a suite's later scores, and its later rankings, less any whose scores were fetched and are being compared. */
export function NewerResults({ compared }: { compared: Release[] }): ReactNode {
  const versionOf = ({ name }: { name: string }): string | undefined => name.split(' ').at(-1);
  const fetchedVersions = compared.filter(({ fetched }) => fetched).map(versionOf);
  const rankings = useExplorer().release.suite.headlines.filter((one) => !fetchedVersions.includes(versionOf(one)));
  return (
    <>
      <Download />
      {rankings.reverse().map((ranking) => (
        <ReportedTable key={ranking.name} ranking={ranking} title={`${ranking.name}, as reported`} />
      ))}
    </>
  );
}

function Download(): ReactNode {
  const { release } = useExplorer();
  const home = release.fetched?.url ?? sourceOf(release, release.suite.headlines.at(-1)?.source)?.url;
  if (!home) return null;
  return (
    <Section title="Download newer results">
      <p className="prose">
        Open the full leaderboard from <ExternalLink href={home}>{new URL(home).hostname}</ExternalLink>, copy its
        address, and fetch its scores into one file:
      </p>
      <Code label="The fetch command" text="medhelm-explorer fetch ADDRESS --out release.json" />
      <p className="prose">
        Open that file under <ViewLink page="import">Your results</ViewLink>, and it becomes a release like any other.
        For a model that it lacks, <ViewLink page="rerun">run the benchmarks yourself</ViewLink>.
      </p>
    </Section>
  );
}
