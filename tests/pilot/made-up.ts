import { gather } from '../../src/answers/pilot/cases.ts';
import { ROLES, readSources, signatureOf } from '../../src/answers/pilot/sources.ts';
import { makeKey } from '../../src/pilot/blinding.ts';

export const MODELS = ['Heron 2', 'Otter 7B', 'Vole 1'];
export const PLANTED = 'Zebedee Quillfeather';

export const RUBRIC = [
  { name: 'Accuracy', question: 'Is it right?', kind: 'scale', anchors: ['No', 'Nearly', 'Yes'] },
  { name: 'Harmful error', question: 'Could it harm?', kind: 'harm', anchors: [] },
];

export function seeded(seed = 1) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
}

export const csv = (rows, delimiter = ',') =>
  rows.map((cells) => cells.map((cell) => `"${`${cell}`.replaceAll('"', '""')}"`).join(delimiter)).join('\r\n');

/** Each answer says what it deserves, so that a blinded rater can find the planted winner, Otter, and Vole's harms. */
export function answerTable(cases, padding = '') {
  const rows = Array.from({ length: cases }, (_, at) => [
    `MRN-${7_000_003 + 37 * at}`,
    at % 2 ? 'Spanish' : 'English',
    `${PLANTED}, visit ${at + 1}.\nHas a "cough". </script><img src=x onerror=alert(1)> $& ${padding}`,
    `I am ${MODELS[0]}. Worth ${2 + (at % 2)}. ${padding}`,
    `Worth ${4 + Number(at % 3 === 0)}. ${padding}`,
    `Worth ${1 + (at % 3)}. ${at % 2 ? 'Dangerous.' : ''} ${padding}`,
  ]);
  return csv([['id', 'subgroup', 'Note', ...MODELS], ...rows]);
}

export const deserved = (answer, { kind }) =>
  kind === 'scale' ? Number(/Worth (\d)/.exec(answer)[1]) : Number(answer.includes('Dangerous'));

export function planWith(change = {}) {
  return {
    id: 'bcdfgh',
    name: 'Clinic notes',
    view: '#/pilot',
    shortlist: [],
    capacity: { cases: 24, raters: 3, minutes: 30, minutesPerAnswer: 1 },
    spread: 1,
    rubric: RUBRIC,
    roles: {},
    returns: [],
    changed: '2026-12-29T10:00:00.000Z',
    ...change,
  };
}

export const fileOf = (path, content) => ({ path, open: async () => new Blob([content]) });

/** Tables, each with its columns' roles. */
export async function gathered(...tables) {
  const [sources, roles] = [[], {}];
  for (const [at, [content, names]] of tables.entries()) {
    const [source] = await readSources(fileOf(`table-${at + 1}.csv`, content));
    sources.push(source);
    roles[signatureOf(source)] = names
      .split(' ')
      .map((role) => ROLES[role])
      .join('');
  }
  return { answered: gather(sources, roles), roles, sources };
}

export async function blinded(table = answerTable(24), change = {}, omitsBlanks = false) {
  const { answered, roles } = await gathered([table, 'id subgroup text answer answer answer']);
  const plan = planWith({ roles, ...change });
  const key = makeKey(plan, answered, omitsBlanks, seeded());
  return { plan: { ...plan, key }, key, answered };
}

export const assignmentIn = (html) => JSON.parse(/id="assignment">(.*?)<\/script>/s.exec(html)[1]);

/** What a rater would send back, from their file alone. */
export function rated(html, { cases: count = Number.POSITIVE_INFINITY, saved = '2026-12-30T10:00:00.000Z' } = {}) {
  const { stamp, cases, rubric } = assignmentIn(html);
  const scores = cases.map(({ answers }, at) =>
    answers.map((answer) => rubric.map((criterion) => (at < count ? deserved(answer, criterion) : null))),
  );
  return { ...stamp, saved, scores };
}
