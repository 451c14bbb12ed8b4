import { type ReactNode, useMemo } from 'react';
import { suiteReference } from '../../catalog/reference.ts';
import { isSuiteBenchmark } from '../../domain/coverage/jobs.ts';
import { select } from '../../domain/ranking/selection.ts';
import { byModelId, figureOf, leadersOf, rankModels, type Standing } from '../../domain/ranking/standings.ts';
import type { Exclusion } from '../../domain/release/suite.ts';
import { MEASURE_NAMES } from '../../text/choices.ts';
import { denominator } from '../../text/denominator.ts';
import { counted, formatFigure } from '../../text/format.ts';
import { namesOf } from '../../text/model-names.ts';
import { Disclosure } from '../../ui/surfaces.tsx';
import { DataTable } from '../../ui/table/DataTable.tsx';
import { useExplorer } from '../context/explorer.tsx';
import { figureColumn, modelColumn } from '../figure/columns.tsx';
import { NameList } from '../names/names.tsx';
import { SourceLink } from '../names/SourceLink.tsx';
import { ViewLink } from './links.tsx';
import { Section } from './Page.tsx';

/** The view again without each group of benchmarks that the suite has reason to doubt. */
export function Exclusions(): ReactNode {
  const { release } = useExplorer();
  return suiteReference(release).exclusions.map((exclusion) => <Without key={exclusion.name} exclusion={exclusion} />);
}

function Without({ exclusion }: { exclusion: Exclusion }): ReactNode {
  const { release, criteria, selection, standings } = useExplorer();
  const { dropped, exclude, rest, rows } = useMemo(() => {
    const dropped = selection.benchmarks.filter(
      (one) => isSuiteBenchmark(one) && exclusion.benchmarks.includes(one.id),
    );
    const exclude = [...criteria.exclude, ...dropped.map(({ id }) => id)];
    const rest = select(release, { ...criteria, exclude });
    return { dropped, exclude, rest, rows: rankModels(rest, criteria) };
  }, [release, criteria, selection, exclusion]);
  const [before, after] = [leadersOf(standings), leadersOf(rows)];
  const [first] = rows;
  if (dropped.length === 0 || !first || after.length === 0) return null;

  const measure = MEASURE_NAMES[criteria.rank];
  const isSame = before.length === after.length && before.every((model) => after.includes(model));
  const outcome = after.length > 1 ? 'tie for first' : isSame ? 'stays first' : 'comes first';
  const earlier = byModelId(standings);

  const columns = [
    figureColumn<Standing>('Rank', ({ rank }) => rank, 0),
    modelColumn<Standing>(rest.benchmarks.length),
    figureColumn<Standing>(measure, (row) => figureOf(row, criteria.rank)),
    figureColumn<Standing>('Rank with them', ({ model }) => earlier.get(model.id)?.rank, 0),
  ];
  return (
    <Section title={`Without ${exclusion.name}`}>
      <p className="prose">
        On the other {counted(rest.benchmarks.length, 'benchmark')},{' '}
        <strong>
          {namesOf(after)} {outcome}
        </strong>
        , with a {measure.toLowerCase()} of {formatFigure(figureOf(first, criteria.rank))}.{' '}
        <ViewLink className="screen-only" page="leaderboard" change={{ exclude }}>
          Open that ranking
        </ViewLink>
      </p>
      <p className="note">
        {exclusion.text} <SourceLink id={exclusion.source} /> Left out: <NameList subjects={dropped} />
      </p>
      <Disclosure summary="Show as a table">
        <DataTable label={`Table: ${denominator(release, rest)}`} rows={rows} columns={columns} />
      </Disclosure>
    </Section>
  );
}
