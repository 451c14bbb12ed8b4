import { type ReactNode, useState } from 'react';
import { shortName } from '../../domain/release/release.ts';
import { caseNumber } from '../../import/anonymous.ts';
import type { Answer } from '../../import/observations.ts';
import { counted } from '../../text/format.ts';
import { Disclosure } from '../../ui/surfaces.tsx';
import type { ItemRow, Side } from './item-rows.ts';

/** How many characters of a long text are shown at first. */
const EXCERPT = 500;
/** A jury gives a reason for each judge and criterion, which would bury the answers. */
const MOST_REASONS = 2;

interface ItemProps {
  row: ItemRow;
  sides: readonly Side[];
  /** In the order of the sides. */
  answers: Answer[];
}

export function Item({ row: { id, subgroup, scores, outcome }, sides, answers }: ItemProps): ReactNode {
  const prompts = new Set(answers.flatMap((answer) => answer.prompt ?? []));
  const [prompt] = prompts;
  const reference = answers.map((answer) => answer.reference).find(Boolean);
  // An item's own id is not stored, so it is known only with the text. A sentence stays a hash even there.
  const written = answers.map((answer) => answer.id).find((one) => one && !one.startsWith('#')) ?? caseNumber(id);
  // HELM's ids start with their subset.
  const [, subset, name = /^\d+$/.test(written) ? `Case ${written}` : written] =
    /^(.*=.*)\/([^/]+)$/.exec(written) ?? [];
  return (
    <li className="answers-item stack tight smaller">
      <div className="cluster tight">
        <h3>{name}</h3>
        <span className="soft">{subgroup || subset}</span>
        {outcome && <span className={`answers-outcome verdict ${outcome}`}>{outcome}</span>}
      </div>
      {prompts.size === 1 && <Passage label="Prompt" isPrompt text={prompt} />}
      <Passage label="Expected answer" text={reference} />
      <div className="side-by-side tight answers-sides">
        {sides.map(({ model }, at) => (
          <div key={model.id} className="panel stack tight answers-side">
            <p className="cluster tightest spread">
              <span className="soft">{shortName(model)}</span>{' '}
              <strong>{Number(scores[at]?.score.toPrecision(4))}</strong>
            </p>
            {scores[at]?.isUnjudged && <p className="note">No judge answered</p>}
            {prompts.size > 1 && <Passage label="Prompt" isPrompt text={answers[at]?.prompt} />}
            <Passage label={prompts.size > 1 ? 'Answer' : undefined} text={answers[at]?.answer} />
            <Reasons reasons={answers[at]?.reasons ?? []} />
          </div>
        ))}
      </div>
    </li>
  );
}

function Reasons({ reasons }: { reasons: NonNullable<Answer['reasons']> }): ReactNode {
  const passages = reasons.map(({ by, text }, place) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: reasons never move, and two may read alike
    <Passage key={place} label={by || 'Reason'} text={text} isReason />
  ));
  return reasons.length > MOST_REASONS ? (
    <Disclosure summary={counted(reasons.length, 'reason')}>{passages}</Disclosure>
  ) : (
    passages
  );
}

interface PassageProps {
  label?: string;
  text?: string;
  /** A long prompt opens with instructions and examples, so its end is what is shown at first. */
  isPrompt?: boolean;
  isReason?: boolean;
}

function Passage({ label, text, isPrompt, isReason }: PassageProps): ReactNode {
  const [isWhole, setWhole] = useState(false);
  if (!text) return null;
  const isLong = text.length > 1.3 * EXCERPT;
  const excerpt = isPrompt
    ? `… ${text.slice(-EXCERPT).replace(/^\S{0,30}\s+/, '')}`
    : `${text.slice(0, EXCERPT).replace(/\s+\S{0,30}$/, '')} …`;
  return (
    <div className={isReason ? 'answers-passage reason' : 'answers-passage'}>
      {label && <p className="note">{label}</p>}
      <p className="answers-text">{isLong && !isWhole ? excerpt.trim() : text.trim()}</p>
      {isLong && (
        <button type="button" className="text-button" aria-expanded={isWhole} onClick={() => setWhole(!isWhole)}>
          {isWhole ? 'Show less' : 'Show all'}
        </button>
      )}
    </div>
  );
}
