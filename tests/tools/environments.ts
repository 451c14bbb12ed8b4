import { execFile, spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';

export const HELM = 'medhelm[openai,summarization,gated]==0.8.0';
export const INSPECT = 'inspect-ai==0.3.298 openai openpyxl';
export const LM_EVAL = 'lm-eval[api]==0.4.13';

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'medhelm-explorer', 'tools');
const run = promisify(execFile);

/** HELM's pinned libraries have no ready-made builds for later versions. */
function suitablePython() {
  const names = process.env.PYTHON ? [process.env.PYTHON] : ['python3.12', 'python3.11', 'python3.10', 'python3'];
  const check = 'import ensurepip, sys, venv; sys.exit(not (3, 10) <= sys.version_info[:2] <= (3, 12))';
  const found = names.find((name) => spawnSync(name, ['-c', check]).status === 0);
  if (found) return found;
  throw new Error(`These tests need Python 3.10 to 3.12 with venv. Tried ${names.join(', ')}; set PYTHON to another.`);
}

async function installed(requirement) {
  const environment = join(CACHE, requirement.split(' ')[0].replace(/(\[.*\])?==/, '-'));
  const receipt = join(environment, 'installed.txt');
  if (existsSync(receipt) && readFileSync(receipt, 'utf8').trim() === requirement) return environment;

  const python = suitablePython();
  console.error(`Installing ${requirement} in ${environment}…`);
  await run(python, ['-m', 'venv', '--clear', environment]);
  await run(join(environment, 'bin/python'), [
    '-m',
    'pip',
    'install',
    '--quiet',
    '--no-compile',
    ...requirement.split(' '),
  ]);
  writeFileSync(receipt, `${requirement}\n`);
  return environment;
}

/** Nothing is inherited, so that no key, proxy or hook of the user's reaches a tool. */
function offline(environment, home) {
  // HELM downloads NLTK's sentence splitter unless this folder exists. No metric here uses it.
  mkdirSync(join(home, 'nltk_data/tokenizers/punkt_tab'), { recursive: true });
  return {
    PATH: `${environment}/bin:/usr/bin:/bin`,
    HOME: home,
    PYTHONPATH: join(import.meta.dirname, 'python'),
    PYTHONPYCACHEPREFIX: join(CACHE, 'bytecode'),
    HF_HUB_OFFLINE: '1',
    HF_DATASETS_OFFLINE: '1',
    HF_UPDATE_DOWNLOAD_COUNTS: '0',
    HF_HUB_DISABLE_TELEMETRY: '1',
    DO_NOT_TRACK: '1',
    WANDB_MODE: 'disabled',
  };
}

/** An empty folder in which to run a pinned tool. */
export async function workbench(requirement) {
  const environment = await installed(requirement);
  const folder = mkdtempSync(join(tmpdir(), 'medhelm-tools-'));
  const options = { cwd: folder, env: offline(environment, join(folder, 'home')), maxBuffer: 2 ** 28 };
  const servers = [];
  return {
    folder,
    run: (command, ...args) => run(command, args, options),
    /** Resolves to the address that the module prints. */
    async serve(module, ...args) {
      const server = spawn('python', ['-m', module, ...args], options);
      servers.push(server);
      let errors = '';
      server.stderr.on('data', (chunk) => {
        errors += chunk;
      });
      for await (const line of createInterface(server.stdout)) if (line.startsWith('http://127.0.0.1:')) return line;
      throw new Error(`${module} did not start.\n${errors}`);
    },
    close() {
      for (const server of servers) server.kill();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
