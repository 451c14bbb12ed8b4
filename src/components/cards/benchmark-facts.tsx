import { extent } from 'd3-array';
import type { ReactNode } from 'react';
import { isDefined } from '../../domain/collections.ts';
import { type Column, valueAt } from '../../domain/release/column.ts';
import type { Benchmark, Release } from '../../domain/release/release.ts';
import type { BenchmarkReference, Origin, Protocol } from '../../domain/release/suite.ts';
import { ACCESS_MEANINGS, ACCESS_NAMES, facetValues, GRADER_MEANINGS, GRADER_NAMES } from '../../text/choices.ts';
import { counted, formatCount, listed, sentences } from '../../text/format.ts';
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
  const { about, grader, scale, items, tokens, lowerIsBetter } = benchmark;
  const jury = protocol?.jury;
  const rating =
    jury &&
    `Language models rate ${listed(jury.criteria)}, ${jury.seesReference ? 'against' : 'without'} a reference answer.`;
  const [input, output] = [tokens?.input, tokens?.output].map((column) => rangeOf(column, release));
  const usage = `${input} in${output ? ` and ${output} out` : ''}, on average for each model.`;
  return [
    { label: 'The model is given', value: about?.input },
    { label: 'It must produce', value: about?.output },
    { label: 'Metric', value: benchmark.metric },
    {
      label: 'Scale',
      value: `${scale ? `${scale.min} to ${scale.max}` : 'No fixed range'}; ${lowerIsBetter ? 'lower' : 'higher'} is better`,
    },
    { label: 'Grader', value: grader && `${GRADER_NAMES[grader]}. ${rating ?? GRADER_MEANINGS[grader]}` },
    { label: 'Cases', value: [items && formatCount(items), benchmark.itemsNote].filter(Boolean).join('. ') },
    ...(protocol ? protocolFacts(protocol) : []),
    { label: 'Tokens per request', value: input && sentences(usage, release.tokenStudy?.note) },
  ];
}

function protocolFacts({ format, shots, temperature, outputCap, reasoningOutputCap }: Protocol): Facts {
  const examples = shots === 0 ? 'no worked examples' : counted(shots, 'worked example');
  const kind = format === 'generation' ? 'Free text' : 'Multiple choice';
  const longest = `${counted(outputCap, 'token')}; ${formatCount(reasoningOutputCap)} for reasoning models`;
  return [
    { label: 'Protocol', value: `${kind}, with ${examples}, at temperature ${temperature}` },
    { label: 'Longest answer allowed', value: longest },
  ];
}

export function dataFacts(release: Release, benchmark: Benchmark, reference: BenchmarkReference): Facts {
  const { about, access, nearestTask } = benchmark;
  const { paper, data, origin, licence } = reference;
  // Where the origin was looked into, so were the paper and the licence, and their absence is a finding.
  const lacksLicence = origin && !reference.facts?.some(({ label }) => label === 'Licence');
  return [
    { label: 'Access', value: access && `${ACCESS_NAMES[access]}. ${ACCESS_MEANINGS[access]}` },
    { label: 'Kind of data', value: origin?.kind && `${ORIGIN_NAMES[origin.kind]} (model-labelled)` },
    { label: 'Origin', value: origin && `${origin.detail}. From ${origin.from}.` },
    { label: 'Data from', value: linked(data) },
    { label: 'Paper', value: linked(paper) ?? (origin && 'None found') },
    { label: 'Licence', value: licence ? `${licence.name}. From ${licence.from}.` : lacksLicence && 'Not established' },
    ...release.suite.facets.map((facet) => ({ label: facet.name, value: facetValues(benchmark, facet) })),
    ...(benchmark.facts ?? []),
    ...(reference.facts ?? []),
    { label: 'Nearest task', value: nearestTask && `${nearestTask} (model-labelled)` },
    { label: 'Imported from', value: benchmark.importedFrom },
    { label: 'Source', value: about?.url && linked({ name: about.url.replace(/^https?:\/\//, ''), url: about.url }) },
  ];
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
