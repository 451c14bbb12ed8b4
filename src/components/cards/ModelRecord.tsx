import { difference } from 'd3-array';
import { type ReactNode, useMemo } from 'react';
import { MAIN_RELEASES, PUBLICATION, RELEASES, releasesBeside } from '../../catalog/catalog.ts';
import { JOBS, suiteReference } from '../../catalog/reference.ts';
import { REGISTER } from '../../catalog/register.ts';
import { idsOf } from '../../domain/collections.ts';
import { type AuthorsRanking, authorsRankings, bestEntryOf } from '../../domain/ranking/record.ts';
import type { Standing } from '../../domain/ranking/standings.ts';
import { type Model, type Release, scoreOf } from '../../domain/release/release.ts';
import { sourceLine } from '../../text/denominator.ts';
import { counted, decapitalized, listed, ordinal } from '../../text/format.ts';
import { fullName } from '../../text/jobs.ts';
import { leadFigureOf } from '../../text/lead-figure.ts';
import { Failure } from '../../ui/Boundary.tsx';
import { Disclosure } from '../../ui/surfaces.tsx';
import type { TableColumn } from '../../ui/table/table.ts';
import { linkTo } from '../../view/link.ts';
import { DEFAULT_VIEW, type View } from '../../view/view.ts';
import { useReleases } from '../context/elsewhere.tsx';
import { useExplorer } from '../context/explorer.tsx';
import { nameColumn, textColumn } from '../figure/columns.tsx';
import { TableSection } from '../figure/Figure.tsx';

interface Row {
  ranking: AuthorsRanking;
  standing: Standing;
  /** Whether the release has other settings or harnesses of the model. */
  isOneOfSeveral: boolean;
}

/** Each name opens that ranking with none of the user's present choices. */
export function rankingColumn<Row extends { ranking: AuthorsRanking }>(
  changeOf?: (row: Row) => Partial<View>,
): TableColumn<Row> {
  const nameOf = ({ ranking: { release, benchmark } }: Row): string =>
    benchmark ? `${benchmark.name} (${release.name})` : fullName(release);
  return nameColumn('Results', nameOf, {
    cell: ({ row: { original: row } }) => {
      const { criteria, release } = row.ranking;
      return <a href={linkTo(DEFAULT_VIEW, { ...criteria, release: release.id, ...changeOf?.(row) })}>{nameOf(row)}</a>;
    },
  });
}

const COLUMNS: TableColumn<Row>[] = [
  rankingColumn(),
  textColumn('Rank', ({ ranking, standing }) => `${ordinal(standing.rank ?? 0)} of ${ranking.standings.length}`, {
    meta: { className: 'one-line strong' },
  }),
  textColumn(
    'Result',
    ({ ranking: { release, selection, criteria }, standing, isOneOfSeveral }) => {
      const { label, of, format } = leadFigureOf(release, selection, criteria.rank);
      const count = selection.benchmarks.length;
      return `${label}${count > 1 ? ` on ${count} benchmarks` : ''}: ${format(of(standing))}${isOneOfSeveral ? `, at its best as ${standing.model.name}` : ''}`;
    },
    { meta: { className: 'note' } },
  ),
];

/** Where a model stands in each suite that has it, and what nobody has tested it on. */
export function ModelRecord({ model }: { model: Model }): ReactNode {
  const { release } = useExplorer();
  const shown = [...MAIN_RELEASES, ...idsOf(releasesBeside(release.id))];
  const ids = (REGISTER.releasesOf.get(model.registered ?? '') ?? []).filter((id) => shown.includes(id));
  const { result: releases, failure } = useReleases(ids);
  const rows = useMemo(
    () =>
      (releases ?? []).flatMap(authorsRankings).flatMap((ranking) => {
        const standing = bestEntryOf(model, ranking);
        const entries = ranking.standings.filter((other) => other.model.registered === model.registered);
        return standing ? { ranking, standing, isOneOfSeveral: entries.length > 1 } : [];
      }),
    [releases, model],
  );
  if (PUBLICATION) return null;
  if (!model.registered) {
    return (
      !model.importedFrom && <p>It is not matched to a model in any other suite, since its version is not known.</p>
    );
  }
  if (failure) return <Failure what="its other results" error={failure.error} />;
  if (!releases) return null;
  if (rows.length === 0) return <p>None of the suites here has tested it.</p>;
  return (
    <>
      <TableSection
        title="Where it stands in each suite"
        subtitle="Each rank is among all the models that a suite tested, by its authors’ own measure. Neighbouring ranks often differ only by chance."
        provenance={{ denominator: `${model.name} in each whole release`, source: sourceLine(...releases) }}
        table={{ rows, columns: COLUMNS }}
      />
      <NeverTested model={model} releases={releases} />
    </>
  );
}

function NeverTested({ model, releases }: { model: Model; releases: Release[] }): ReactNode {
  const suiteName = ({ suite }: { suite: { name: string } }): string => suite.name;
  const suites = difference(RELEASES.map(suiteName), releases.map(suiteName));
  const tested = releases.flatMap((release) => {
    const entries = release.models.filter(({ registered }) => registered === model.registered);
    const scored = idsOf(
      release.benchmarks.filter((one) => entries.some((entry) => scoreOf(one, entry) !== undefined)),
    );
    const { jobs = [] } = suiteReference(release);
    return idsOf(
      jobs.filter(({ tests }) => tests.some(({ fit, benchmark }) => fit === 'direct' && scored.includes(benchmark))),
    );
  });
  const jobs = JOBS.filter(({ partOf }) => !partOf);
  const untested = jobs.filter(({ id }) => !tested.includes(id)).map(({ name }) => decapitalized(name));
  return (
    <div className="stack">
      {suites.size > 0 && <p>It has no results here on {listed([...suites], suites.size, 'or')}.</p>}
      <Disclosure
        summary={`${untested.length} of ${counted(jobs.length, 'hospital job')} have no direct test of this model`}
      >
        <p className="note">They are: {untested.join('; ')}.</p>
      </Disclosure>
    </div>
  );
}
