import { describe, expect, test } from 'vitest';
import { loadRelease } from '../../src/catalog/catalog.ts';
import { benchmarkReference, suiteReference } from '../../src/catalog/reference.ts';
import { registeredModel } from '../../src/catalog/register.ts';
import { answerLengthsOf, outputCapOf } from '../../src/domain/release/answer-length.ts';
import { isRetired } from '../../src/domain/release/availability.ts';
import { valueAt } from '../../src/domain/release/column.ts';
import { formatDate } from '../../src/text/format.ts';
import { ranked } from './ranked.ts';
import { describeWithReference, referenceRows, referenceText } from './reference.ts';

const release = await loadRelease('medhelm-v4');
const { models, benchmarks } = release;
const model = (id) => models.find((one) => one.id === id);
const benchmark = (id) => benchmarks.find((one) => one.id === id);
const referenceOf = (id) => benchmarkReference(release, benchmark(id));
const lengthsOn = (id) => answerLengthsOf(benchmark(id), referenceOf(id).protocol, models);

describe('what is known about MedHELM’s runs', () => {
  test('nine benchmarks have a known problem, each with its source and its release', () => {
    const problems = benchmarks.flatMap((one) => one.problems ?? []);
    expect(benchmarks.filter((one) => one.problems)).toHaveLength(9);
    for (const { source, foundIn } of problems) {
      expect(source).toBeTruthy();
      expect(['Leaderboard v4.0.0', 'Nature Medicine 2026']).toContain(foundIn);
    }
  });

  test('the benchmarks flagged for their caps are exactly those with a model at its cap', () => {
    const atCap = benchmarks.filter(({ id }) => lengthsOn(id).some(({ isAtCap }) => isAtCap)).map(({ id }) => id);
    const flagged = benchmarks.filter(({ problems }) => problems?.[0].title === 'Unequal limits on answer length');
    expect(atCap).toEqual(['mtsamples_replicate', 'dischargeme', 'mtsamples_procedures', 'starr_patient_instructions']);
    expect(flagged.map(({ id }) => id)).toEqual(atCap);
    expect(suiteReference(release).exclusions[0].benchmarks).toEqual(atCap);
  });

  test('without them DeepSeek R1 and Claude 3.5 Sonnet tie at 0.629 in the paper, and o3-mini has 0.627', async () => {
    const exclude = suiteReference(release).exclusions[0].benchmarks;
    const { standings } = await ranked(`#/leaderboard?release=medhelm-paper&exclude=${exclude}`);
    expect(
      standings
        .slice(0, 3)
        .map(({ id, rank, winRate }) => [id, rank, winRate.toFixed(3)])
        .sort(),
    ).toEqual([
      ['claude-3-5-sonnet-20241022', 1, '0.629'],
      ['deepseek-r1', 1, '0.629'],
      ['o3-mini-2025-01-31', 3, '0.627'],
    ]);
  });

  test('on PatientInstruct the six reasoning models score 4.58 or more, and the seven others 3.77 or less', () => {
    const { scores } = benchmark('starr_patient_instructions');
    const of = (isReasoning) => models.filter((one) => one.isReasoning === isReasoning).map(({ row }) => scores[row]);
    expect([of(true).length, of(false).length]).toEqual([6, 7]);
    expect(Math.min(...of(true))).toBeGreaterThanOrEqual(4.58);
    expect(Math.max(...of(false))).toBeLessThanOrEqual(3.77);
  });

  test('always flagging scores what Claude 3.5 Sonnet does on Medec, with four more models within 0.03', () => {
    const { correct, items } = referenceOf('medec').baseline;
    const gaps = benchmark('medec').scores.map((score) => Math.abs(score - correct / items));
    expect(gaps[model('claude-3-5-sonnet-20241022').row]).toBeLessThan(1e-6);
    expect(gaps.filter((gap) => gap < 0.03)).toHaveLength(5);
  });

  test('EHRSHOT’s constant answer is that of its counts', () => {
    const { falsePositive, trueNegative } = benchmark('ehrshot').confusion;
    expect(referenceOf('ehrshot').baseline).toMatchObject({ correct: falsePositive[0] + trueNegative[0], items: 3000 });
  });

  test('MedHallu’s counts reproduce every score but o3-mini’s', () => {
    const { confusion, scores } = benchmark('medhallu');
    const accuracy = ({ row }) => (confusion.truePositive[row] + confusion.trueNegative[row]) / 1000;
    const differing = models.filter((one) => Math.abs(accuracy(one) - scores[one.row]) > 1e-6);
    expect(differing.map((one) => [one.id, accuracy(one)])).toEqual([['o3-mini-2025-01-31', 0.902]]);
  });

  test('every score is marked as a mean of items but a mean of means and an F1, and none of BRIDGE’s', async () => {
    expect(benchmarks.filter(({ isItemMean }) => !isItemMean).map(({ id }) => id)).toEqual([
      'clear',
      'mimiciv_billing_code',
    ]);
    expect((await loadRelease('bridge-zero-shot')).benchmarks.filter(({ isItemMean }) => isItemMean)).toEqual([]);
  });

  test('there are 54 run entries', () => {
    expect(benchmarks.flatMap(({ id }) => referenceOf(id).protocol.runEntries)).toHaveLength(54);
  });
});

describeWithReference('MedHELM’s facts against their source tables', () => {
  const rows = (name) => referenceRows(`medhelm/${name}.csv`);
  const number = (text) => (text === '' ? undefined : Number(text));
  const valuesOf = (id, modelId) =>
    referenceOf(id).sideTables.flatMap(({ columns }) => columns.map(({ values }) => values[modelId]));

  test('model facts', () => {
    for (const row of rows('model-facts')) {
      const one = model(row.model);
      const fact = (name) => one.facts.find(({ label }) => label === name)?.value;
      expect({ ...one.price, until: undefined }).toEqual({
        input: number(row.usd_per_m_input),
        output: number(row.usd_per_m_output),
        asOf: row.price_as_of,
        seller: row.priced_at,
        higherAbove: number(row.higher_price_above_tokens),
        source: 'price-lists',
      });
      expect(one.shutdown?.date ?? '').toBe(row.maker_api_shutdown);
      expect(isRetired(one)).toBe(row.status_2026_12_25 === 'shutdown date passed');
      expect(fact('Context').replaceAll(',', '')).toMatch(`${row.context_tokens} tokens`);
      expect(fact('Knowledge cut-off')).toBe(formatDate(row.knowledge_cutoff));
    }
    expect(models.map(({ released }) => released)).toEqual(rows('models').map(({ released }) => released));
  });

  test('later prices', () => {
    for (const row of rows('later-prices')) {
      const { price } = registeredModel(row.price_id);
      expect([price.input, price.output, price.next?.input]).toEqual(
        [row.usd_per_m_input, row.usd_per_m_output, row.later_usd_per_m_input].map(number),
      );
    }
  });

  test('tokens, each model’s cap and whether it was reached', () => {
    for (const row of rows('tokens')) {
      const [{ tokens }, one, { protocol }] = [benchmark(row.benchmark), model(row.model), referenceOf(row.benchmark)];
      expect([
        valueAt(tokens.input, one.row),
        valueAt(tokens.output, one.row),
        row.output_cap_in_run_entries ? outputCapOf(protocol, one) : undefined,
        lengthsOn(row.benchmark).some((length) => length.model === one && length.isAtCap),
      ]).toEqual([
        ...[row.mean_prompt_tokens, row.mean_visible_output_tokens, row.output_cap_in_run_entries].map(number),
        row.mean_output_at_cap === 'true',
      ]);
    }
  });

  test('protocols and run entries', () => {
    const { entries } = JSON.parse(referenceText('medhelm/run-entries.json'));
    for (const row of rows('protocol')) {
      const { protocol } = referenceOf(row.benchmark);
      expect(protocol).toMatchObject({
        format: row.format.replace(' ', '-'),
        shots: number(row.shots),
        temperature: number(row.temperature),
        needsData: row.needs_data_path === 'true',
        runEntries: entries[row.benchmark],
      });
      expect([protocol.jury?.criteria.join(';') ?? '', String(protocol.jury?.seesReference ?? '')]).toEqual([
        row.jury_criteria,
        row.jury_sees_reference,
      ]);
    }
  });

  test('papers, origins and licences', () => {
    for (const row of rows('benchmark-sources')) {
      const { paper, data, origin, licence } = referenceOf(row.benchmark);
      expect([
        Boolean(paper),
        (paper ?? data)?.url ?? '',
        origin.kind ?? '',
        licence?.name.toLowerCase() ?? '',
      ]).toEqual([Boolean(row.paper), row.url, row.origin, row.licence.toLowerCase()]);
    }
  });

  test('constant answers, MedCalc’s re-scoring and MedHallu’s detail', () => {
    for (const { benchmark: id, correct, items } of rows('baselines')) {
      expect(referenceOf(id).baseline).toMatchObject({ correct: number(correct), items: number(items) });
    }
    for (const { model: id, published, ...regraded } of rows('medcalc-regraded')) {
      expect([benchmark('medcalc_bench').scores[model(id).row], ...valuesOf('medcalc_bench', id)]).toEqual(
        [published, ...Object.values(regraded)].map(number),
      );
    }
    const { truePositive, falseNegative, falsePositive, trueNegative } = benchmark('medhallu').confusion;
    for (const row of rows('medhallu-detail')) {
      const counts = [truePositive, falseNegative, falsePositive, trueNegative].map((one) => one[model(row.model).row]);
      expect([...valuesOf('medhallu', row.model), ...counts]).toEqual(
        [row.latency_p50_ms, row.latency_p95_ms, row.tp, row.fn, row.fp, row.tn].map(number),
      );
    }
  });
});
