import type { ReactNode } from 'react';
import { offersPage } from '../../catalog/catalog.ts';
import { Section } from '../../components/page/Page.tsx';
import { WHAT_A_TEST_NEEDS } from '../../text/first-place.ts';

export function Verdicts(): ReactNode {
  return (
    <Section title="When a difference is called significant">
      <ul className="plain-list method-grid">
        <li>
          <h3>On one benchmark</h3>
          <p>
            A difference is significant when its 95% interval excludes zero. With item scores, the models are compared
            on the same cases. A patient counts once, however many notes, criteria or raters there are, and the
            difference is adjusted where the models had different raters.
          </p>
        </li>
        <li>
          <h3>Overall</h3>
          <p>
            The same test is applied to the mean score on the benchmarks that both models have. With six or more
            independent tests, the interval also allows for a different set of them. With fewer, the verdict holds for
            those tests only.
          </p>
        </li>
        <li>
          <h3>Contenders</h3>
          <p>
            The leader is partly the luckiest, so the more models there are, the more it takes to rule one out as the
            best. Contenders run from the top of the ranking to the last model that cannot be ruled out.
          </p>
        </li>
        <li>
          <h3>Harm</h3>
          <p>
            A safety criterion is counted in cases, and is never averaged with the rest. A model that does significantly
            more harm than another is not called better, and is not recommended.
          </p>
        </li>
        <li>
          <h3>Unclear is not “the same”</h3>
          <p>
            A difference that is not significant is unclear, and one with no test to apply is untested. Either may still
            matter. {WHAT_A_TEST_NEEDS}
          </p>
        </li>
        {offersPage('decide') && (
          <li>
            <h3>Tested directly, or by proxy</h3>
            <p>
              A benchmark tests a job directly only when the model does that work: an exam is not a test of practice. A
              job is ranked on its direct tests, and on proxies only where it has none. The mapping is model-labelled.
            </p>
          </li>
        )}
      </ul>
    </Section>
  );
}
