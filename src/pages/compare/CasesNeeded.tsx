import type { ReactNode } from 'react';
import { useExplorer } from '../../components/context/explorer.tsx';
import { ViewLink } from '../../components/page/links.tsx';
import { Section } from '../../components/page/Page.tsx';
import { idsOf } from '../../domain/collections.ts';
import { casesNeeded, passFailVariance, pilotsIn } from '../../domain/comparison/sample-size.ts';
import type { Comparison } from '../../domain/comparison/verdict.ts';
import type { Model } from '../../domain/release/release.ts';
import { counted } from '../../text/format.ts';

/** The way from a comparison to a pilot of the same models. */
export function CasesNeeded({ comparisons, models }: { comparisons: Comparison[]; models: Model[] }): ReactNode {
  const { view } = useExplorer();
  const [pilot] = pilotsIn(comparisons.flatMap(({ differences }) => differences));
  const margin = view.margin / 100;
  const cases = casesNeeded(margin, pilot?.variance ?? passFailVariance(margin, view.disagreement / 100));
  return (
    <Section title={pilot ? 'Test them on more cases' : 'Test them on your own cases'}>
      <p className="prose">
        About {counted(cases, 'case')} give an 80% chance of detecting a difference of {counted(view.margin, 'point')}{' '}
        out of 100,{' '}
        {pilot
          ? `going by your ${counted(pilot.cases, 'case')} of ${pilot.benchmark.name}.`
          : `if answers pass or fail and the models differ on ${view.disagreement}% of cases.`}{' '}
        A pilot starts from the cases and raters that you have, and tells you what they can show.
      </p>
      <p className="screen-only">
        <ViewLink className="button" page="pilot" change={{ compare: idsOf(models) }}>
          Plan a blinded pilot
        </ViewLink>
      </p>
    </Section>
  );
}
