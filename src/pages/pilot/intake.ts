import { sort } from 'd3-array';
import { ROLES, readSources, signatureOf, suggestedRoles } from '../../answers/pilot/sources.ts';
import { registeredModel } from '../../catalog/register.ts';
import { parseJson } from '../../import/files/json.ts';
import { InputError, inputError } from '../../import/input-error.ts';
import { nameKey } from '../../import/names.ts';
import { isInFormat } from '../../import/versioned.ts';
import { PLAN_FORMAT, RATINGS_FORMAT, readPlan, readReturn, withReturns } from '../../pilot/formats.ts';
import type { Plan } from '../../pilot/plan.ts';
import { storedPlan } from '../../pilot/stored-plans.ts';
import { changePlan, openPlan, useSession } from './session.ts';

const HEAD_BYTES = 1_000;

/** Takes plans, scores, tables and logs together and in any order. */
export async function takeFiles(files: readonly File[]): Promise<void> {
  useSession.setState({ refusals: [], isReading: true });
  const refusals: string[] = [];
  const refuse = (file: File) => (error: unknown) =>
    void refusals.push(error instanceof InputError ? error.message : `${file.name}: it could not be read.`);
  const saved = new Map<File, unknown>();
  for (const file of files) await savedJson(file).then((data) => saved.set(file, data), refuse(file));
  // Scores mean nothing until their plan is open.
  const inOrder = sort(
    saved,
    ([, data]) => !isInFormat(data, PLAN_FORMAT),
    ([, data]) => isInFormat(data, RATINGS_FORMAT),
  );
  for (const [file, data] of inOrder) await takeFile(file, data).catch(refuse(file));
  useSession.setState({ refusals, isReading: false });
}

async function takeFile(file: File, data: unknown): Promise<void> {
  if (isInFormat(data, PLAN_FORMAT)) return reopen(readPlan(data, file.name));
  if (!isInFormat(data, RATINGS_FORMAT)) return addCases(file);
  changePlan((plan) => ({ returns: withReturns(plan.returns, [readReturn(data, file.name, plan)]) }));
  useSession.setState({ step: 'collect' });
}

/** The content of a file that the explorer or a rater's page saved. Undefined for any other. */
async function savedJson(file: File): Promise<unknown> {
  const head = await file.slice(0, HEAD_BYTES).text();
  if (head.includes('<title>Rate the answers'))
    throw inputError(
      { file: file.name },
      'it is a rater’s page, which holds no scores. Ask them to press “Save scores” in it, and to send the file that it saves.',
    );
  return head.includes('"medhelm-explorer/') ? parseJson(await file.text(), file.name) : undefined;
}

/** An older copy of a plan takes nothing away from what this browser has of it. */
function reopen(given: Plan): void {
  const { plan: open } = useSession.getState();
  const known = (open?.id === given.id ? open : storedPlan(given.id)) ?? given;
  const latest = known.changed > given.changed ? known : given;
  openPlan({ ...latest, returns: withReturns(known.returns, given.returns) });
  changePlan({});
}

async function addCases(file: File): Promise<void> {
  const sources = await readSources({ path: file.name, open: async () => file });
  if (!sources.some(({ rows }) => rows.length > 0)) throw inputError({ file: file.name }, 'it has no cases.');
  changePlan(({ roles, shortlist }) => {
    const isModel = (heading: string): boolean =>
      shortlist.some(({ name }) => nameKey(name) === nameKey(heading)) || registeredModel(heading) !== undefined;
    const suggested = sources
      .filter(({ log }) => !log)
      .map((source) => [
        signatureOf(source),
        suggestedRoles(source, isModel)
          .map((role) => ROLES[role])
          .join(''),
      ]);
    return { roles: { ...Object.fromEntries(suggested), ...roles } };
  });
  // A file that is given again has been corrected.
  useSession.setState(({ files, step, plan }) => ({
    files: [...files.filter((one) => one.file.name !== file.name), { file, sources }],
    step: plan?.key ? step : 'answers',
  }));
}
