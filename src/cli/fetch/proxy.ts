import { isWebAddress } from '../../hosted/hosted-file.ts';
import { InputError } from '../../import/input-error.ts';

export interface ProxySetting {
  variable: string;
  /** May hold a password, so it is never shown. */
  address: string;
}

/** As curl reads the environment. Undici's own reader prints a warning that it is experimental. */
export function proxyFor(url: URL): ProxySetting | undefined {
  const { variable, value } = setting(url.protocol.replace(':', '_proxy'));
  if (!value || isExempt(url)) return undefined;
  const address = value.includes('://') ? value : `http://${value}`;
  if (!isWebAddress(address)) throw new InputError(`${variable} must be an address such as http://proxy:8080.`);
  return { variable, address };
}

function isExempt({ hostname, host }: URL): boolean {
  return setting('no_proxy')
    .value.toLowerCase()
    .split(/[\s,]+/)
    .some(
      (entry) => entry === '*' || [hostname, host].some((name) => `.${name}`.endsWith(entry.replace(/^\*?\.?/, '.'))),
    );
}

function setting(lowerCase: string): { variable: string; value: string } {
  const variable = process.env[lowerCase] ? lowerCase : lowerCase.toUpperCase();
  return { variable, value: process.env[variable] ?? '' };
}
