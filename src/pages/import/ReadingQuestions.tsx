import { group } from 'd3-array';
import type { ReactNode } from 'react';
import { quoted } from '../../import/input-error.ts';
import { UNKNOWN } from '../../import/mapping/draft.ts';
import type { Mapping, Role, Source } from '../../import/mapping/mapping.ts';
import type { TablePreview } from '../../import/mapping/preview.ts';
import type { Question } from '../../import/observations.ts';
import { capitalized, listed } from '../../text/format.ts';
import { Callout } from '../../ui/surfaces.tsx';
import { changeMapping } from './picked-files.ts';
import { acceptRoles, filesText, roleName, rolesFrom, SOURCE_NAMES, setSheets, sourceMeaning } from './roles.ts';

/** What must be answered before the tables can be read. */
export function ReadingQuestions({
  questions,
  previews,
}: {
  questions: Question[];
  previews: TablePreview[];
}): ReactNode {
  return questions.map((question) => {
    const preview = previews.find(({ signature }) => signature === question.subject);
    if (preview) return <RolesQuestion key={preview.signature} preview={preview} canLeaveOut={previews.length > 1} />;
    return (
      <Callout key={question.text} isCaution>
        <p>{question.text}</p>
        <div className="cluster">
          {answersTo(question).map(([label, change]) => (
            <button key={label} type="button" className="button" onClick={() => changeMapping(change)}>
              {label}
            </button>
          ))}
        </div>
      </Callout>
    );
  });
}

function answersTo({ kind, subject }: Question): [label: string, change: Mapping][] {
  if (kind === 'roles') return [];
  if (kind === 'decimal')
    return [
      ['Decimals follow a comma', { decimal: 'comma' }],
      ['Decimals follow a point', { decimal: 'point' }],
    ];
  const each = (role: Role): Mapping => ({ everyTable: { columns: new Map(), from: [[role, subject as Source]] } });
  return [
    ['Each is one rater’s', each('rater')],
    ['Each is another test', each('benchmark')],
    ['Each is a repeat, to average', each('repeat')],
    ['Only one should count', { hasRivalFiles: true }],
  ];
}

function RolesQuestion({ preview, canLeaveOut }: { preview: TablePreview; canLeaveOut: boolean }): ReactNode {
  const { headings, roles, doubts } = preview;
  // Columns with the same role and the same doubt share a line.
  const lines = group(doubts, ({ about, why }) => `${typeof about === 'number' ? roles[about] : about} ${why}`);
  return (
    <Callout isCaution>
      <p>
        <strong>Is this how to read {filesText(preview)}?</strong> These are only guesses. Change any that is wrong in
        the table below.
      </p>
      <ul className="import-doubts">
        {[...lines].map(([key, alike]) => {
          const [{ about, why }] = alike as [(typeof doubts)[number]];
          const names = alike.map((one) => quoted(headings[one.about as number] ?? ''));
          return (
            <li key={key}>
              {typeof about === 'number'
                ? `${listed(names, 8)}: ${roles[about] === 'ignore' ? 'ignored' : `taken as ${roleName(roles[about] ?? 'ignore').toLowerCase()}`}.`
                : `${SOURCE_NAMES[about]}: taken as ${sourceMeaning(about, rolesFrom(preview, about)).toLowerCase()}.`}{' '}
              {why !== UNKNOWN && (
                <span className="soft">{alike.length > 1 ? `For each, ${why}` : capitalized(why)}.</span>
              )}
            </li>
          );
        })}
      </ul>
      <div className="cluster">
        <button type="button" className="button primary" onClick={() => acceptRoles(preview)}>
          Yes, read it this way
        </button>
        {canLeaveOut && (
          <button type="button" className="button" onClick={() => setSheets(preview.names, false)}>
            Leave this table out
          </button>
        )}
      </div>
    </Callout>
  );
}
