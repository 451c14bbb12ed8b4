import { ascending, sort } from 'd3-array';
import { type BlindingKey, type Criterion, type RaterScores, type Reading, SCALES } from './plan.ts';

/** A reading with every question answered. Its scores are by model and criterion. */
export interface Unblinded {
  case: number;
  scores: number[][];
}

export interface RaterProgress {
  assigned: number;
  /** Only these count: a rater's leniency cancels out only if they rated every answer to the case. */
  finished: Unblinded[];
  unfinished: number;
  hasReturned: boolean;
}

/** A rater's files are merged score by score, and the one that was saved last prevails. */
export function progressOf(key: BlindingKey, returns: readonly RaterScores[]): RaterProgress[] {
  const latestFirst = sort(returns, (a, b) => ascending(b.saved, a.saved));
  return key.readings.map((readings, at) => {
    const own = latestFirst.filter(({ rater }) => rater === at + 1);
    const progress: RaterProgress = { assigned: readings.length, finished: [], unfinished: 0, hasReturned: !!own[0] };
    own[0]?.scores.forEach((answers, turn) => {
      const given = (answer: number, criterion: number): number =>
        own.map(({ scores }) => scores[turn]?.[answer]?.[criterion]).find((score) => score !== null) ?? Number.NaN;
      const shown = answers.map((scores, answer) => scores.map((_, criterion) => given(answer, criterion)));
      const { case: position, order } = readings[turn] as Reading;
      const scores = order.map((_, model) => shown[order.indexOf(model)] as number[]);
      if (!scores.flat().some(Number.isNaN)) progress.finished.push({ case: position, scores });
      else if (!scores.flat().every(Number.isNaN)) progress.unfinished++;
    });
    return progress;
  });
}

/** Whether the scores have the shape of this rater's file, and lie on the rubric's scales. */
export function fitsKey({ rater, scores }: RaterScores, key: BlindingKey, rubric: readonly Criterion[]): boolean {
  const isRated = (answer: (number | null)[]): boolean =>
    answer.length === rubric.length &&
    rubric.every(({ kind }, at) => {
      const score = answer[at] ?? SCALES[kind].min;
      return score >= SCALES[kind].min && score <= SCALES[kind].max;
    });
  return (
    scores.length === key.readings[rater - 1]?.length &&
    scores.every((answers) => answers.length === key.models.length && answers.every(isRated))
  );
}
