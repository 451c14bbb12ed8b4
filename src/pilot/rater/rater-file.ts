import type { Answered, Case } from '../../answers/pilot/cases.ts';
import { slug } from '../../domain/release/release.ts';
import base from '../../ui/styles/base.css?raw';
import tokens from '../../ui/styles/tokens.css?raw';
import { nameHider } from '../blinding.ts';
import { RATINGS_FORMAT } from '../formats.ts';
import type { BlindingKey, Plan, SampledCase } from '../plan.ts';
import styles from './rater.css?raw';
import page from './rater.html?raw';
import { type Assignment, startRating } from './start-rating.ts';

/** One rater's cases as a page that needs nothing else. It holds patients' text, and nothing of the key. */
export function raterFile(
  plan: Plan,
  key: BlindingKey,
  answered: Answered,
  rater: number,
  task = '',
): { name: string; html: string } {
  const hide = nameHider(answered, key);
  const name = `${slug(hide(plan.name)).slice(0, 60) || 'pilot'}-${plan.id}-rater-${rater}`;
  const assignment: Assignment = {
    stamp: { format: RATINGS_FORMAT, version: 1, pilot: plan.id, rater },
    title: hide(plan.name),
    task: hide(task.trim()),
    scoresFile: `${name}-scores.json`,
    rubric: plan.rubric.map((one) => ({
      ...one,
      name: hide(one.name),
      question: hide(one.question),
      anchors: one.anchors.map((anchor) => hide(anchor)),
    })),
    cases: (key.readings[rater - 1] ?? []).map((reading) => {
      const { text, answers } = answered.cases[(key.cases[reading.case] as SampledCase).position] as Case;
      return {
        text,
        answers: reading.order.map((model) => hide(answers.get(answered.models[model] ?? '') ?? '', text)),
      };
    }),
  };
  // With no "<" left in it, no text can end its element.
  const data = JSON.stringify(assignment).replaceAll('<', '\\u003c');
  const parts = {
    '</head>': `<style>${tokens}${base}${styles}</style></head>`,
    '</body>': `<script type="application/json" id="assignment">${data}</script>
<script>(${startRating})(JSON.parse(document.getElementById('assignment').textContent))</script></body>`,
  };
  return { name: `${name}.html`, html: page.replace(/<\/(head|body)>/g, (end) => parts[end as keyof typeof parts]) };
}
