import type { ReactNode } from 'react';
import { useState } from 'react';
import { useExplorer, useUpdate } from '../../components/context/explorer.tsx';
import { Section } from '../../components/page/Page.tsx';
import { casesNeeded, passFailVariance, pilotsIn } from '../../domain/comparison/sample-size.ts';
import { ratingSheet } from '../../export/comparison.ts';
import { writeCsv } from '../../export/csv.ts';
import { download } from '../../export/save.ts';
import { capitalized, counted } from '../../text/format.ts';
import { Icon } from '../../ui/Icon.tsx';
import { linkTo } from '../../view/link.ts';
import { isPercent, PERCENT_RANGE } from '../../view/parameters.ts';
import { onPage } from '../../view/view.ts';
import type { Switch } from './switches.ts';

const PASS_OR_FAIL = { min: 0, max: 1 };
/** A sheet longer than this is of no use to a reviewer. */
const MOST_ON_A_SHEET = 20_000;

/** Turns the smallest difference that matters into cases to review. */
export function CasesNeeded({ switches }: { switches: Switch[] }): ReactNode {
  const { view } = useExplorer();
  const update = useUpdate();
  const [pilot] = pilotsIn(switches.flatMap(({ comparison }) => comparison.differences));
  const margin = view.margin / 100;
  const cases = casesNeeded(margin, pilot?.variance ?? passFailVariance(margin, view.disagreement / 100));
  const models = switches.flatMap(({ baseline, candidate }, lane) => (lane === 0 ? [baseline, candidate] : candidate));

  // Someone who came from Decide needs the cases of each job, under a name that ties them back to it.
  const jobs = pilot ? [] : [...view.jobs.keys()].map((id) => capitalized(id.replaceAll('-', ' ')));
  const tests = jobs.length > 0 ? jobs : [pilot ? `${pilot.benchmark.name}, further cases` : 'Our review'];
  const isTooLong = cases * tests.length > MOST_ON_A_SHEET;

  function saveRatingSheet(): void {
    const sheet = ratingSheet(models, cases, tests, pilot?.benchmark.scale ?? PASS_OR_FAIL);
    download(new Blob([writeCsv(sheet)], { type: 'text/csv' }), 'rating-sheet.csv');
  }

  return (
    <Section title="How many of your own cases would a test need?">
      <div className="cases-needed">
        <div className="stack screen-only">
          <PercentField
            label="Smallest difference that matters"
            unit="points out of 100"
            value={view.margin}
            onChange={(margin) => update({ margin }, 'margin')}
          />
          {!pilot && (
            <PercentField
              label="Cases that only one model gets right"
              unit="%, assumed"
              value={view.disagreement}
              onChange={(disagreement) => update({ disagreement }, 'disagreement')}
            />
          )}
        </div>
        <div className="stack">
          <p aria-live="polite">
            <strong className="cases">
              About {counted(cases, 'case')}
              {jobs.length > 1 && ' a job'},
            </strong>{' '}
            each answered by {models.length > 2 ? 'every model' : 'both models'}, would give an 80% chance of detecting
            a difference of {counted(view.margin, 'point')}.{' '}
            <span className="soft">
              {pilot
                ? `This uses how much the difference varied over your ${counted(pilot.cases, 'case')} of ${pilot.benchmark.name}.`
                : 'This assumes pass-or-fail ratings, one case a patient.'}
            </span>
          </p>
          <div className="cluster screen-only">
            <button type="button" className="button" disabled={isTooLong} onClick={saveRatingSheet}>
              <Icon name="download" /> Download a rating sheet
            </button>
            <span className="note">
              {isTooLong ? (
                'That is too many for a sheet.'
              ) : (
                <>
                  Fill in the scores, then open it in <a href={linkTo(view, onPage('import'))}>Your results</a>.
                </>
              )}
            </span>
          </div>
        </div>
      </div>
    </Section>
  );
}

interface PercentFieldProps {
  label: string;
  unit: string;
  value: number;
  onChange: (value: number) => void;
}

function PercentField({ label, unit, value, onChange }: PercentFieldProps): ReactNode {
  // What is half typed stays in the field, while the view keeps the last figure that made sense.
  const [typed, setTyped] = useState<string>();
  const isInvalid = typed !== undefined && !isPercent(Number(typed));
  return (
    <label className="field">
      <span>{label}</span>
      <span>
        <input
          type="number"
          step="any"
          value={typed ?? value}
          aria-invalid={isInvalid}
          onBlur={() => setTyped(undefined)}
          onChange={({ target }) => {
            setTyped(target.value);
            if (isPercent(Number(target.value))) onChange(Number(target.value));
          }}
        />{' '}
        <span className="soft">{isInvalid ? PERCENT_RANGE : unit}</span>
      </span>
    </label>
  );
}
