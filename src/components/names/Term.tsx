import { memo, type ReactNode } from 'react';
import { DRAWS } from '../../domain/uncertainty/resampling.ts';
import { ACCESS_MEANINGS, GRADER_MEANINGS } from '../../text/choices.ts';
import { formatCount } from '../../text/format.ts';
import { Popover } from '../../ui/Popover.tsx';

const GLOSSARY = {
  'win-rate':
    'How often a model scores better than another model in this ranking, averaged over the selected benchmarks. It ignores the size of each lead, and changes when models are added or removed.',
  'macro-average':
    'A model’s mean score over the selected benchmarks, after each is put on a scale from 0 to 1. It counts the size of each lead, and does not depend on the other models.',
  range: `We draw a random set of the benchmarks ${formatCount(DRAWS)} times, allowing repeats, and rank the models each time. A bar holds 95% of a model’s results, and a range 95% of its ranks. Far down a long ranking, a bar’s two ends are given in figures. “Comes first” is how often it wins. This shows how much the choice of benchmarks matters; it leaves out chance within each one.`,
  spread:
    'Win SD is the standard deviation of a model’s share of wins from one opponent to the next. SD is that of its scores from one benchmark to the next. Neither is a confidence interval.',
  access: `Who can get a benchmark’s data. Public: ${ACCESS_MEANINGS.public} Gated: ${ACCESS_MEANINGS.gated} Private: ${ACCESS_MEANINGS.private}`,
  grader: `What scores the answers. Jury: ${GRADER_MEANINGS.jury} Automatic: ${GRADER_MEANINGS.automatic}`,
  contender:
    'The leader, and each model that the evidence cannot rule out as the best. The more models there are, the more likely it is that one leads by luck, and this allows for that. It does not make them equally good.',
  agreement:
    'Spearman’s rank correlation between this benchmark and the win rate on all the others: 1 is the same order of models, 0 no relation, and −1 the opposite order.',
  'model-labelled': 'Assigned by a language model, not by the benchmarks’ authors or by clinicians.',
};

/** A word that explains itself on a click, tap or key press. */
export const Term = memo(function Term(props: { of: keyof typeof GLOSSARY; children: ReactNode }): ReactNode {
  return (
    <Popover trigger={props.children} triggerClass="term">
      {GLOSSARY[props.of]}
    </Popover>
  );
});
