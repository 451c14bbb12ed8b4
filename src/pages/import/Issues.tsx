import type { ReactNode } from 'react';
import { firstFew, grouped, type Issue } from '../../import/issues.ts';
import { UNKNOWN } from '../../import/mapping/draft.ts';
import { doubtedName, type TablePreview } from '../../import/mapping/preview.ts';
import { capitalized, counted, sentences } from '../../text/format.ts';
import { Select } from '../../ui/controls.tsx';
import { Callout, Disclosure } from '../../ui/surfaces.tsx';
import { chooseForColumn, decide } from './picked-files.ts';
import { guessText } from './roles.ts';
import { ScalePicker } from './ScalePicker.tsx';

const MOST_ASKED = 4;
const MOST_NOTES = 3;

export function Fault({ text }: { text: string }): ReactNode {
  return (
    // A drop lands anywhere on the page, which may be far from the message about it.
    <div role="alert" ref={reveal}>
      <Callout isCaution>{text}</Callout>
    </div>
  );
}

function reveal(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** What must be answered before anything is imported. */
export function Questions({ questions, previews }: { questions: Issue[]; previews: TablePreview[] }): ReactNode {
  const hasManyScales = questions.filter(({ kind }) => kind === 'scale').length > MOST_ASKED;
  return (
    <>
      {firstFew(questions, MOST_ASKED).map(({ kind, text, source = '', options = [] }) => (
        <Callout key={source + text} isCaution>
          <p>{text}</p>
          {kind === 'roles' && <Guesses preview={previews.find(({ signature }) => signature === source)} />}
          <div className="cluster">
            {kind === 'scale' && (
              <ScalePicker label="Scale of these scores" onChange={(scale) => chooseForColumn(source, { scale })} />
            )}
            {options.map((option) => (
              <button key={option.label} type="button" className="button" onClick={() => decide(option)}>
                {option.label}
              </button>
            ))}
          </div>
        </Callout>
      ))}
      {hasManyScales && (
        <Callout isCaution>
          <p>One answer can settle every column whose scale is not given.</p>
          <ScalePicker label="Scale of all such columns" onChange={(scale) => decide({ choices: { scale } })} />
        </Callout>
      )}
    </>
  );
}

function Guesses({ preview }: { preview: TablePreview | undefined }): ReactNode {
  if (!preview) return null;
  const guesses = Array.from(preview.doubts, ([about, why]) => ({
    about: capitalized(doubtedName(preview, about)),
    text: sentences(`${guessText(preview, about)}.`, why !== UNKNOWN && `${capitalized(why)}.`),
  }));
  return (
    <>
      <ul className="stack tightest import-guesses">{sentenceItems(grouped(guesses, 8))}</ul>
      <p>These are only guesses. Change any that is wrong in the table below.</p>
    </>
  );
}

/** What the user should know and need not answer: choices that were made for them, and then notes. */
export function Warnings({ warnings }: { warnings: Issue[] }): ReactNode {
  const choices = warnings.filter(({ options }) => options);
  // An assumed scale is marked beside its benchmark.
  const notes = grouped(warnings.filter(({ options, kind }) => !options && kind !== 'assumption'));
  const shown = notes.length > MOST_NOTES + 1 ? MOST_NOTES : notes.length;
  return (
    <>
      {choices.length > 0 && <Choices issues={choices} label="Choices to check" />}
      {notes.length > 0 && (
        <Callout>
          <Notes issues={notes.slice(0, shown)} />
          {notes.length > shown && (
            <Disclosure summary={counted(notes.length - shown, 'more note')}>
              <Notes issues={notes.slice(shown)} />
            </Disclosure>
          )}
        </Callout>
      )}
    </>
  );
}

/** Each beside a menu of its other answers. */
export function Choices({ issues, label }: { issues: readonly Issue[]; label: string }): ReactNode {
  return (
    <ul className="ruled-list import-list" aria-label={label}>
      {issues.map(({ text, label: subject = text, options = [] }) => (
        // Not by its text, which changes with the answer: the menu must keep the focus.
        <li key={`${subject} ${options[0]?.label}`}>
          <p>{text}</p>
          <Select
            label={subject}
            labelPlace="hidden"
            options={options.map((option, at) => ({ id: String(at), name: option.label }))}
            value={String(options.findIndex(({ isChosen }) => isChosen))}
            onChange={(at) => decide(options[Number(at)] ?? {})}
          />
        </li>
      ))}
    </ul>
  );
}

export function Notes({ issues }: { issues: readonly Issue[] }): ReactNode {
  return <ul className="plain-list stack tightest soft smaller">{sentenceItems(issues)}</ul>;
}

function sentenceItems(issues: readonly Issue[]): ReactNode {
  return issues.map(({ text }) => <li key={text}>{text}</li>);
}
