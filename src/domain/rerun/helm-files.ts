import type { RerunGuide } from '../release/suite.ts';
import type { Run } from './plan.ts';
import script from './rerun.py?raw';

/** How HELM reaches the model: at an OpenAI-style address, or through a deployment that it already lists. */
export type Route = 'address' | 'listed';

/** As typed. */
export interface Target {
  route: Route;
  model: string;
  address: string;
  deployment: string;
  /** Separated by commas. With none, the model is its own judge. */
  judges: string;
}

export type TargetField = Exclude<keyof Target, 'route'>;

export interface RerunKit {
  files: { name: string; text: string }[];
  install: string[];
  run: string[];
  /** Where HELM leaves the results. */
  folder: string;
}

export const CONTEXT_TOKENS = 128_000;
const ENTRIES_FILE = 'run_entries.conf';
const JUDGES_FILE = 'judges.yaml';
const SCRIPT = 'rerun';

// These go into HOCON, YAML and a shell, so they admit nothing that any of those, or a run entry, gives a meaning.
const SERVED_NAME = /^[a-z\d][\w.:@/-]{0,98}[a-z\d]$/i;
const LISTED_MODEL = /^[a-z\d][\w.-]{0,49}\/[a-z\d][\w.@-]{0,99}$/i;
const LISTED_DEPLOYMENT = /^[a-z\d][\w.-]{0,49}(\/[a-z\d][\w.@-]{0,99}){1,3}$/i;
const ADDRESS = /^https?:\/\/[\w.:[\]-]+(\/[\w.~%/-]*)?$/i;

export function judgesOf({ judges }: Target): string[] {
  return [...new Set(judges.split(',').flatMap((judge) => judge.trim() || []))];
}

/** The fields that these runs need and that cannot be used as they are. */
export function faultsIn(target: Target, runs: readonly Run[]): TargetField[] {
  const isServed = target.route === 'address';
  const name = isServed ? SERVED_NAME : LISTED_MODEL;
  const [address, deployment] = [target.address.trim(), target.deployment.trim()];
  const isValid: Record<TargetField, boolean> = {
    model: name.test(target.model.trim()),
    address: !isServed || (ADDRESS.test(address) && URL.canParse(address)),
    deployment: isServed || !deployment || LISTED_DEPLOYMENT.test(deployment),
    judges: !runs.some(({ protocol }) => protocol.jury) || judgesOf(target).every((judge) => name.test(judge)),
  };
  return (Object.keys(isValid) as TargetField[]).filter((field) => !isValid[field]);
}

export function dataPathOf({ benchmark }: Run): string {
  return `data/${benchmark.id}`;
}

/** Undefined until the target is free of faults. Every file lies in one folder, which is HELM's `--local-path`. */
export function rerunKit(target: Target, runs: readonly Run[], guide: RerunGuide): RerunKit | undefined {
  if (runs.length === 0 || faultsIn(target, runs).length > 0) return undefined;
  const isServed = target.route === 'address';
  const typed = target.model.trim();
  const subject = isServed ? served('own', typed) : listed(typed, target.deployment.trim());
  const named = judgesOf(target).map((judge, at) => (isServed ? served(`judge-${at + 1}`, judge) : listed(judge, '')));
  const judges = runs.some(({ protocol }) => protocol.jury) ? (named.length > 0 ? named : [subject]) : [];

  const suite = engineOf(typed);
  const options = `--local-path . --suite ${suite}`;
  return {
    files: [
      { name: ENTRIES_FILE, text: entriesText(runs, subject) },
      ...(isServed ? [{ name: 'model_deployments.yaml', text: deploymentsText([subject, ...judges], target) }] : []),
      ...(judges.length > 0 ? [{ name: JUDGES_FILE, text: judgesText(judges) }] : []),
      { name: `${SCRIPT}.py`, text: script },
    ],
    install: [`python${guide.python} -m venv .venv`, '. .venv/bin/activate', `pip install "${guide.requirement}"`],
    run: [
      ...(isServed ? ['export OPENAI_API_KEY=your-key PYTHONPATH=.'] : []),
      `python ${SCRIPT}.py &&`,
      `helm-run --conf-paths ${ENTRIES_FILE} ${options} --max-eval-instances ${guide.maxItems} &&`,
      `helm-summarize ${options}`,
    ],
    folder: `benchmark_output/runs/${suite}`,
  };
}

interface Deployment {
  typed: string;
  model: string;
  deployment: string;
}

function served(role: string, typed: string): Deployment {
  const name = `${role}/${engineOf(typed)}`;
  return { typed, model: name, deployment: name };
}

function listed(typed: string, deployment: string): Deployment {
  return { typed, model: typed, deployment: deployment || typed };
}

/** The last part of a name, fit for a folder and for an argument. */
function engineOf(name: string): string {
  return (name.split('/').at(-1) ?? '').replace(/[:@]/g, '-').replace(/^[._-]+/, '');
}

function entriesText(runs: readonly Run[], { model, deployment }: Deployment): string {
  const lines = runs.flatMap((run) => {
    const { runEntries, outputCap, format, jury } = run.protocol;
    const isReasoning = run.cap !== outputCap;
    // Multiple choice stops at a new line, which a reasoning model refuses, or reaches while still thinking.
    const added = [
      isReasoning && `num_output_tokens=${run.cap}`,
      isReasoning && format === 'multiple-choice' && 'stop=none',
      jury && `jury_config_path=${JUDGES_FILE}`,
    ];
    return runEntries.map((entry) => {
      const filled = entry
        .replace('{MODEL}', model)
        .replace('{DEPLOYMENT}', deployment)
        .replace('{DATA_PATH}', dataPathOf(run));
      return `  {description: "${[filled, ...added].filter(Boolean).join(',')}", priority: 1},`;
    });
  });
  return ['entries: [', ...lines, ']', ''].join('\n');
}

/** The address is written out, since without one the client would send the data to OpenAI. */
function deploymentsText(deployments: Deployment[], { address }: Target): string {
  const blocks = [...new Set(deployments)].map(
    ({ typed, deployment }) => `  - name: "${deployment}"
    tokenizer_name: openai/o200k_base
    max_sequence_length: ${CONTEXT_TOKENS}
    client_spec:
      class_name: ${SCRIPT}.Client
      args:
        output_processor: ${SCRIPT}.text_or_blank
        base_url: "${address.trim()}"
        openai_model_name: "${typed}"
`,
  );
  return `model_deployments:\n${blocks.join('')}`;
}

function judgesText(judges: Deployment[]): string {
  const blocks = judges.map(
    ({ model, deployment }, at) =>
      `  - name: judge-${at + 1}\n    model: "${model}"\n    model_deployment: "${deployment}"\n`,
  );
  return `judges:\n${blocks.join('')}`;
}
