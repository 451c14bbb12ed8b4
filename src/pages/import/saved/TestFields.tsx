import { type ReactNode, useId, useState } from 'react';
import { valuesIn } from '../../../domain/release/column.ts';
import { givenEvidence } from '../../../domain/release/evidence.ts';
import type { Scale } from '../../../domain/release/release.ts';
import { DEFAULT_CATEGORY } from '../../../import/join/additions.ts';
import type { ImportedBenchmark } from '../../../import/results.ts';
import { outsideScale, type WrittenScale } from '../../../import/scale.ts';
import { Suggestions } from '../NameField.tsx';
import { Paged } from '../Paged.tsx';
import { ScalePicker } from '../ScalePicker.tsx';
import type { FieldsProps } from './ModelFields.tsx';

export function TestFields({ draft, basis, onEdit }: FieldsProps): ReactNode {
  const groups = useId();
  const own = draft.benchmarks.map((benchmark, index) => ({ benchmark, index })).filter((one) => !one.benchmark.sameAs);
  const names = [
    ...own.map(({ benchmark }) => benchmark.group ?? benchmark.category ?? DEFAULT_CATEGORY),
    ...(basis?.suite.categories.map(({ name }) => name) ?? []),
  ];
  const change = (index: number, fields: Partial<ImportedBenchmark>): void =>
    onEdit({ ...draft, benchmarks: draft.benchmarks.map((one, at) => (at === index ? { ...one, ...fields } : one)) });
  if (own.length === 0) return null;
  return (
    <>
      <h3>Your tests</h3>
      <Suggestions id={groups} names={names} />
      <Paged items={own} noun="tests" textOf={nameOfTest}>
        {(shown) => (
          <ul className="ruled-list saved-fields">
            {shown.map(({ benchmark, index }) => (
              <Test key={index} benchmark={benchmark} groups={groups} onChange={(fields) => change(index, fields)} />
            ))}
          </ul>
        )}
      </Paged>
    </>
  );
}

const nameOfTest = ({ benchmark }: { benchmark: { name: string } }): string => benchmark.name;

interface TestProps {
  benchmark: ImportedBenchmark;
  /** The id of the list of suggested groups. */
  groups: string;
  onChange: (fields: Partial<ImportedBenchmark>) => void;
}

function Test({ benchmark, groups, onChange }: TestProps): ReactNode {
  const { name, group, category = DEFAULT_CATEGORY, scale, lowerIsBetter, isSafety, evidence } = benchmark;
  const [refusal, setRefusal] = useState<string>();
  // They were given the worst score, which another direction or scale would turn into a good one.
  const hasFailures = givenEvidence(evidence).some((one) => one.evidence.blanks?.areFailures);

  function rescale(written: WrittenScale): void {
    const wanted = written === 'unbounded' ? undefined : written;
    const outlier = wanted && scoreOutside(benchmark, wanted);
    setRefusal(wanted && outlier !== undefined ? outsideScale(outlier, name, wanted) : undefined);
    if (outlier === undefined) onChange({ scale: wanted });
  }

  return (
    <li>
      <strong className="whole-row">{name}</strong>
      <label className="field">
        <span>Group</span>
        <input
          type="text"
          aria-label={`Group of ${name}`}
          list={groups}
          placeholder={category}
          value={group ?? category}
          onChange={({ target }) => onChange({ group: target.value })}
        />
      </label>
      {hasFailures ? (
        <span className="note whole-row">
          Its blank cases count as failures, so import its file again to change its scale or direction.
        </span>
      ) : (
        <>
          <div className="field">
            <span>Scale</span>
            <ScalePicker label={`Scale of ${name}`} value={scale ?? 'unbounded'} onChange={rescale} />
          </div>
          <label className="field">
            <span>Best score</span>
            <select
              aria-label={`Best score on ${name}`}
              value={lowerIsBetter ? 'Lowest' : 'Highest'}
              onChange={({ target }) => onChange({ lowerIsBetter: target.value === 'Lowest' })}
            >
              <option>Highest</option>
              <option>Lowest</option>
            </select>
          </label>
        </>
      )}
      {refusal && (
        <span className="note whole-row" role="alert">
          {refusal}
        </span>
      )}
      <label className="whole-row safety">
        <input
          type="checkbox"
          aria-label={`Safety criterion: ${name}`}
          checked={Boolean(isSafety)}
          onChange={({ target }) => onChange({ isSafety: target.checked })}
        />
        Safety criterion: counted as cases of harm, never averaged
      </label>
    </li>
  );
}

function scoreOutside({ scores, evidence }: ImportedBenchmark, { min, max }: Scale): number | undefined {
  const runs = givenEvidence(evidence).flatMap((one) => one.evidence.itemScores ?? []);
  const lists = [valuesIn(scores), ...runs.map((run) => run.ratings?.scores ?? run.scores)];
  return lists.map((list) => list.find((score) => score < min || score > max)).find((score) => score !== undefined);
}
