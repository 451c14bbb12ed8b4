import { Fragment, memo, type ReactNode } from 'react';
import { statusOf } from '../../domain/release/availability.ts';
import { type Benchmark, type Model, shortName } from '../../domain/release/release.ts';
import { AVAILABILITY_NAMES, availabilityWarning } from '../../text/age.ts';
import { plainName } from '../../text/model-names.ts';
import { Marker } from '../../ui/Marker.tsx';
import { useExplorer } from '../context/explorer.tsx';
import { ViewButton } from '../page/links.tsx';
import { ProblemFlag } from './problems.tsx';
import './names.css';

interface ModelNameProps {
  model: Model;
  isFull?: boolean;
  /** In a ranking, open weights are worth a mark too. */
  showsWeights?: boolean;
  children?: ReactNode;
}

/** A model's marker and name, which opens its card. */
export function ModelName({ model, isFull, showsWeights, children }: ModelNameProps): ReactNode {
  return (
    <span className="named">
      <Marker series={model.row} />
      <CardButton subject={model}>{isFull ? model.name : shortName(model)}</CardButton>
      {showsWeights && statusOf(model) === 'open-weights' && <AvailabilityTag model={model} isAlways />}
      {children}
    </span>
  );
}

/** A benchmark's name, which opens its card, with a flag for any known problem. What it tests comes first, except in a list. */
export const BenchmarkName = memo(function BenchmarkName(props: {
  benchmark: Benchmark;
  isBrief?: boolean;
}): ReactNode {
  const { benchmark, isBrief } = props;
  const name = (
    <span className="named">
      <CardButton subject={benchmark}>{benchmark.name}</CardButton>
    </span>
  );
  if (isBrief || !benchmark.title) return name;
  return (
    <span className="titled">
      <span>{benchmark.title}</span> {name}
    </span>
  );
});

const MOST_LISTED = 24;

/** Names that run on like words in a sentence. */
export function NameList({ subjects }: { subjects: readonly (Model | Benchmark)[] }): ReactNode {
  return (
    <>
      {subjects.slice(0, MOST_LISTED).map((subject, index) => (
        <Fragment key={subject.id}>
          {index > 0 && ', '}
          {'scores' in subject ? <BenchmarkName benchmark={subject} isBrief /> : <ModelName model={subject} />}
        </Fragment>
      ))}
      {subjects.length > MOST_LISTED && ` and ${subjects.length - MOST_LISTED} more`}
    </>
  );
}

export function OwnTag({ subject }: { subject: Model | Benchmark }): ReactNode {
  return subject.importedFrom !== undefined && <TagAmongPublished />;
}

/** Not shown where every model is the user's. A component apart, so that other names do not redraw with the view. */
function TagAmongPublished(): ReactNode {
  return useExplorer().release.source !== undefined && <span className="tag own">Yours</span>;
}

const LONGEST_WHOLE = 36;
const KEPT_AT_END = 10;

/** Isolated, so that a right-to-left name cannot reorder the words and figures around it. */
function Name({ children: name }: { children: string }): ReactNode {
  if (name.length <= LONGEST_WHOLE) return <bdi>{name}</bdi>;
  const letters = [...name];
  return (
    <bdi className="long-name">
      <span>{letters.slice(0, -KEPT_AT_END).join('')}</span>
      <span>{letters.slice(-KEPT_AT_END).join('')}</span>
    </bdi>
  );
}

function CardButton({ subject, children }: { subject: Model | Benchmark; children: string }): ReactNode {
  return (
    <>
      <ViewButton
        change={{ card: subject.id }}
        className="name-button"
        aria-label={children.length > LONGEST_WHOLE ? subject.name : undefined}
        aria-haspopup="dialog"
      >
        <Name>{children}</Name>
      </ViewButton>
      {!('scores' in subject) && <AvailabilityTag model={subject} />}
      {!children.endsWith('(yours)') && <OwnTag subject={subject} />}
      <ProblemFlag subject={subject} />
    </>
  );
}

/** The one mark of a model's availability. Beside a name it shows only a warning, unless it is asked for every status. */
export function AvailabilityTag({ model, isAlways }: { model: Model; isAlways?: boolean }): ReactNode {
  const status = statusOf(model);
  if (!isAlways && !availabilityWarning(model)) return null;
  return <span className={`tag availability ${status}`}>{AVAILABILITY_NAMES[status]}</span>;
}

/** A name that is no button. */
export function MarkedName({ model, children = plainName(model) }: { model: Model; children?: ReactNode }): ReactNode {
  return (
    <span>
      {children} <AvailabilityTag model={model} />
    </span>
  );
}

/** A model's name at the head of a narrow column. */
export const ModelHeading = memo(function ModelHeading({ model }: { model: Model }): ReactNode {
  return (
    <span className="model-heading">
      <OwnTag subject={model} />{' '}
      <MarkedName model={model}>
        <bdi>{shortName(model)}</bdi>
      </MarkedName>{' '}
      <Marker series={model.row} />
    </span>
  );
});

/** In pixels: enough for the longest name to take three lines. */
export function headingWidth(models: readonly Model[]): number {
  return models.some((model) => shortName(model).length > 20) ? 112 : 67;
}

/** Names the markers of a plot whose rows are something other than models. */
export function ModelKey({ models }: { models: readonly Model[] }): ReactNode {
  return (
    <div className="cluster chart-key">
      {models.map((model) => (
        <ModelName key={model.id} model={model} />
      ))}
    </div>
  );
}
