import { extent } from 'd3-array';
import type { ReactNode } from 'react';
import { isDefined } from '../../domain/collections.ts';
import { type Column, valueAt } from '../../domain/release/column.ts';
import type { Benchmark, Release } from '../../domain/release/release.ts';
import type { BenchmarkReference, Origin, Protocol } from '../../domain/release/suite.ts';
import { ACCESS_MEANINGS, ACCESS_NAMES, facetValues, GRADER_MEANINGS, GRADER_NAMES } from '../../text/choices.ts';
import { counted, formatCount, listed } from '../../text/format.ts';
import { ExternalLink } from '../names/SourceLink.tsx';

type Facts = { label: string; value: ReactNode }[];

const ORIGIN_NAMES: Record<Origin, string> = {
  'clinical-records': 'Clinical records',
  'consumer-questions': 'The public’s questions',
  exam: 'Exams',
  literature: 'The literature',
  mixed: 'Mixed',
  synthetic: 'Synthetic',
  'templated-questions': 'Templated questions',
  web: 'The open web',
};

export function runFacts(release: Release, benchmark: Benchmark, protocol: Protocol | undefined): Facts {
  const { about, grader, scale, items, tokens } = benchmark;
  const direction = `${benchmark.lowerIsBetter ? 'lower' : 'higher'} is better`;
  const jury = protocol?.jury;
  const [input, output] = [tokens?.input, tokens?.output].map((column) => rangeOf(column, release));
  return [
    { label: 'The model is given', value: about?.input },
    { label: 'It must produce', value: about?.output },
    { label: 'Metric', value: benchmark.metric },
    { label: 'Scale', value: `${scale ? `${scale.min} to ${scale.max}` : 'Not bounded'}; ${direction}` },
    {
      label: 'Grader',
      value:
        grader &&
        `${GRADER_NAMES[grader]}. ${
          jury
            ? `Language models rate ${listed(jury.criteria)}, ${jury.seesReference ? 'against' : 'without'} a reference answer.`
            : GRADER_MEANINGS[grader]
        }`,
    },
    { label: 'Cases', value: [items && formatCount(items), benchmark.itemsNote].filter(Boolean).join('. ') },
    {
      label: 'Protocol',
      value:
        protocol &&
        `${protocol.format === 'generation' ? 'Free text' : 'Multiple choice'}, with ${protocol.shots === 0 ? 'no examples' : counted(protocol.shots, 'example')}, at temperature ${protocol.temperature}`,
    },
    {
      label: 'Longest answer allowed',
      value:
        protocol &&
        `${counted(protocol.outputCap, 'token')}; ${formatCount(protocol.reasoningOutputCap)} for reasoning models`,
    },
    {
      label: 'Tokens per request',
      value:
        input &&
        `${input} in${output ? ` and ${output} out` : ''}, as each model’s mean. ${release.tokenStudy?.note ?? ''}`,
    },
  ];
}

export function dataFacts(release: Release, benchmark: Benchmark, reference: BenchmarkReference): Facts {
  const { about, access, nearestTask } = benchmark;
  const { paper, data, origin, licence } = reference;
  const isDocumented = origin !== undefined;
  return [
    { label: 'Access', value: access && `${ACCESS_NAMES[access]}. ${ACCESS_MEANINGS[access]}` },
    {
      label: 'Origin',
      value: origin && (
        <>
          {origin.kind && <ModelLabelled>{ORIGIN_NAMES[origin.kind]}</ModelLabelled>}
          <div>
            {origin.detail}. <span className="soft">From {origin.from}.</span>
          </div>
        </>
      ),
    },
    { label: 'Data from', value: linked(data) },
    { label: 'Paper', value: linked(paper) ?? (isDocumented && 'None found') },
    {
      label: 'Licence',
      value: licence ? (
        <>
          {licence.name}. <span className="soft">From {licence.from}.</span>
        </>
      ) : (
        isDocumented && !reference.facts?.some(({ label }) => label === 'Licence') && 'Not established'
      ),
    },
    ...release.suite.facets.map((facet) => ({ label: facet.name, value: facetValues(benchmark, facet) })),
    ...(benchmark.facts ?? []),
    ...(reference.facts ?? []),
    { label: 'Nearest task', value: nearestTask && <ModelLabelled>{nearestTask}</ModelLabelled> },
    { label: 'Imported from', value: benchmark.importedFrom },
    { label: 'Source', value: about?.url && linked({ name: about.url.replace(/^https?:\/\//, ''), url: about.url }) },
  ];
}

function ModelLabelled({ children }: { children: string }): ReactNode {
  return (
    <>
      {children} <span className="tag">Model-labelled</span>
    </>
  );
}

function linked(link: { name: string; url?: string } | undefined): ReactNode {
  return link?.url ? <ExternalLink href={link.url}>{link.name}</ExternalLink> : link?.name;
}

/** "256 to 1,171", over the models that have a count. */
function rangeOf(column: Column | undefined, { models }: Release): string | undefined {
  const ends = extent(models, ({ row }) => valueAt(column ?? [], row))
    .filter(isDefined)
    .map(Math.round);
  return [...new Set(ends)].map(formatCount).join(' to ') || undefined;
}
