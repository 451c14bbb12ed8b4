import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * Runs npm on this project, and exits if it fails. Its output goes to standard error,
 * which leaves standard output to the command that the user asked for.
 * @param {string} command
 * @returns {void}
 */
export function npm(command) {
  // A shell finds npm on Windows too. The flags undo what `npm install --global` passes down to scripts.
  const { status } = spawnSync(`npm ${command} --global=false --location=project --prefix=.`, {
    cwd: ROOT,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) process.exit(status ?? 1);
}
