import { type ReactNode, useId, useState } from 'react';
import { valueAt, valuesIn } from '../../../domain/release/column.ts';
import { givenEvidence } from '../../../domain/release/evidence.ts';
import { creatorsOf, type Model, type Release, type Scale } from '../../../domain/release/release.ts';
import { DEFAULT_CATEGORY } from '../../../import/join/additions.ts';
import type { Import, ImportedBenchmark, ImportedModel } from '../../../import/results.ts';
import { outsideScale, type WrittenScale } from '../../../import/scale.ts';
import { Option, Select } from '../../../ui/controls.tsx';
import { Suggestions } from '../NameField.tsx';
import { Paged } from '../Paged.tsx';
import { ScalePicker } from '../ScalePicker.tsx';

export interface Edit {
  list: 'models' | 'benchmarks';
  at: number;
  fields: Partial<ImportedModel | ImportedBenchmark>;
}

export function EditFields(props: { draft: Import; basis?: Release; onEdit: (edit: Edit) => void }): ReactNode {
  const { draft, basis, onEdit } = props;
  const [makers, groups] = [useId(), useId()];
  const reruns = draft.benchmarks.filter(({ sameAs }) => sameAs);
  // A published model that only gained scores on the user's tests is not theirs to describe.
  const models = [...draft.models.entries()].filter(
    ([at, { sameAs }]) =>
      !(sameAs && draft.basis?.joins) || reruns.some(({ scores }) => valueAt(scores, at) !== undefined),
  );
  const tests = [...draft.benchmarks.entries()].filter(([, { sameAs }]) => !sameAs);
  const groupNames = tests.map(([, { group, category }]) => group ?? category ?? DEFAULT_CATEGORY);
  return (
    <>
      <Suggestions id={makers} names={creatorsOf(basis?.models ?? [])} />
      <Suggestions id={groups} names={[...groupNames, ...(basis?.suite.categories ?? []).map(({ name }) => name)]} />
      <Rows noun="models" rows={models}>
        {(model, at) => (
          <ModelFields
            {...{ model, makers }}
            original={basis?.models.find(({ id }) => id === model.sameAs)}
            onChange={(fields) => onEdit({ list: 'models', at, fields })}
          />
        )}
      </Rows>
      <Rows noun="tests" rows={tests}>
        {(test, at) => (
          <TestFields {...{ test, groups }} onChange={(fields) => onEdit({ list: 'benchmarks', at, fields })} />
        )}
      </Rows>
    </>
  );
}

interface RowsProps<Row> {
  noun: string;
  rows: [at: number, row: Row][];
  children: (row: Row, at: number) => ReactNode;
}

function Rows<Row extends { name: string }>({ noun, rows, children }: RowsProps<Row>): ReactNode {
  if (rows.length === 0) return null;
  return (
    <>
      <h3>Your {noun}</h3>
      <Paged items={rows} noun={noun} textOf={([, { name }]) => name}>
        {(shown) =>
          shown.map(([at, row]) => (
            <fieldset key={at} className="saved-fields">
              <legend>{row.name}</legend>
              {children(row, at)}
            </fieldset>
          ))
        }
      </Paged>
    </>
  );
}

function TextField(props: {
  label: string;
  value: string;
  list?: string;
  onChange: (text: string) => void;
}): ReactNode {
  const { label, value, list, onChange } = props;
  return (
    <label className="field">
      <span>{label}</span>
      <input type="text" {...{ value, list }} onChange={({ target }) => onChange(target.value)} />
    </label>
  );
}

interface ModelProps {
  model: ImportedModel;
  original?: Model;
  /** The id of the list of suggestions. */
  makers: string;
  onChange: (fields: Partial<ImportedModel>) => void;
}

function ModelFields({ model, original, makers, onChange }: ModelProps): ReactNode {
  const { name, label = name, creator = original?.creator ?? '', openWeights = original?.openWeights } = model;
  return (
    <>
      <TextField label="Name" value={label} onChange={(label) => onChange({ label })} />
      <TextField label="Maker" value={creator} list={makers} onChange={(creator) => onChange({ creator })} />
      <Select
        label="Open weights"
        options={{ unknown: 'Unknown', yes: 'Yes', no: 'No' }}
        value={openWeights === undefined ? 'unknown' : openWeights ? 'yes' : 'no'}
        onChange={(value) => onChange({ openWeights: value === 'unknown' ? undefined : value === 'yes' })}
      />
    </>
  );
}

interface TestProps {
  test: ImportedBenchmark;
  /** The id of the list of suggestions. */
  groups: string;
  onChange: (fields: Partial<ImportedBenchmark>) => void;
}

function TestFields({ test, groups, onChange }: TestProps): ReactNode {
  const { name, category = DEFAULT_CATEGORY, group = category, scale, lowerIsBetter, isSafety = false } = test;
  const [refusal, setRefusal] = useState<string>();
  // They were given the worst score, which another direction or scale would turn into a good one.
  const hasFailures = givenEvidence(test.evidence).some(({ evidence }) => evidence.blanks?.areFailures);

  function rescale(written: WrittenScale): void {
    const wanted = written === 'unbounded' ? undefined : written;
    const outlier = wanted && scoreOutside(test, wanted);
    setRefusal(wanted && outlier !== undefined ? outsideScale(outlier, name, wanted) : undefined);
    if (outlier === undefined) onChange({ scale: wanted });
  }

  return (
    <>
      <TextField label="Group" value={group} list={groups} onChange={(group) => onChange({ group })} />
      {hasFailures ? (
        <p className="note">Its blank cases count as failures. To change how it is scored, import its file again.</p>
      ) : (
        <>
          <div className="field">
            <span>Scale</span>
            <ScalePicker label={`Scale of ${name}`} value={scale ?? 'unbounded'} onChange={rescale} />
          </div>
          <Select
            label="Best score"
            options={{ high: 'Highest', low: 'Lowest' }}
            value={lowerIsBetter ? 'low' : 'high'}
            onChange={(best) => onChange({ lowerIsBetter: best === 'low' })}
          />
        </>
      )}
      {refusal && <p role="alert">{refusal}</p>}
      <Option checked={isSafety} onChange={() => onChange({ isSafety: !isSafety })}>
        It counts harm: show it as a number of cases, and never average it with the rest
      </Option>
    </>
  );
}

function scoreOutside({ scores, evidence }: ImportedBenchmark, { min, max }: Scale): number | undefined {
  const runs = givenEvidence(evidence).flatMap((one) => one.evidence.itemScores ?? []);
  const lists = [valuesIn(scores), ...runs.map((run) => run.ratings?.scores ?? run.scores)];
  return lists.map((list) => list.find((score) => score < min || score > max)).find((score) => score !== undefined);
}
