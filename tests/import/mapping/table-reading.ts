import { read } from '../importing.ts';

/** The tables of a file that must give no fault and no question. */
export async function tablesOf(content, choices?) {
  const { tables, faults, questions } = await read(content, choices);
  const [obstacle] = [...faults, ...questions];
  if (obstacle) throw new Error(obstacle.text);
  return tables;
}

/** Each score with all that the reader knows of it. */
export async function entriesOf(content, choices?) {
  return (await tablesOf(content, choices)).flatMap((table) =>
    table.series.flatMap(({ label, metric, category, models, scores, evidence }) =>
      scores.map((score, entry) => ({
        model: table.models[models[entry]],
        title: `${category ? `${category}: ` : ''}${label}${metric ? ` - ${metric}` : ''}`,
        score,
        ...evidence?.[entry],
      })),
    ),
  );
}

/** Each benchmark, as "group: label - metric", with its scores by model. */
export async function scoresOf(content, choices?) {
  const scores = {};
  for (const { title, model, score } of await entriesOf(content, choices))
    scores[title] = { ...scores[title], [model]: score };
  return scores;
}
