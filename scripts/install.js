// Installs the dependencies if any is missing or is not the locked version.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { npm, ROOT } from './npm.js';

/** @type {{ packages: Record<string, { version: string, optional?: boolean }> }} */
const lock = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'));

/**
 * @param {string} path
 * @returns {string | undefined}
 */
function installedVersion(path) {
  const manifest = join(ROOT, path, 'package.json');
  return existsSync(manifest) ? JSON.parse(readFileSync(manifest, 'utf8')).version : undefined;
}

const isInstalled = Object.entries(lock.packages).every(
  ([path, { version, optional }]) => path === '' || optional || installedVersion(path) === version,
);

if (!isInstalled) {
  console.error('Installing dependencies…');
  npm('install --include=dev --no-save --ignore-scripts --no-audit --no-fund --dry-run=false');
}
