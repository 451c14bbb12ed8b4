import { type Dispatcher, EnvHttpProxyAgent, Pool } from 'undici';
import { InputError } from '../../import/input-error.ts';
import { isWebAddress } from '../../import/names.ts';

/** Reaches addresses of one protocol, through the environment's proxy if it names one. */
export function agentFor(protocol: string, silenceMs: number): Dispatcher {
  const { name, value } = proxyVariable(protocol);
  // As curl reads them: a proxy needs no scheme, and an exempt host stands for its subdomains too.
  const proxy = !value || value.includes('://') ? value : `http://${value}`;
  if (proxy && !isWebAddress(proxy)) throw new InputError(`${name} must be an address such as http://proxy:8080.`);
  const noProxy = variable('no_proxy').value.replace(/(?<![^\s,])\w[^\s,]*/g, '$&,.$&');

  const timeouts = { headersTimeout: silenceMs, bodyTimeout: silenceMs };
  const clientFactory = (origin: URL, options: object): Pool => new Pool(origin, { ...options, ...timeouts });
  const options = { httpProxy: proxy, httpsProxy: proxy, noProxy, clientFactory, ...timeouts };
  // Node would print undici's warning that this agent is experimental.
  process.removeAllListeners('warning');
  return new EnvHttpProxyAgent(options);
}

/** Its value may hold a password, and is never shown. */
export function proxyVariable(protocol: string): { name: string; value: string } {
  return variable(protocol.replace(':', '_proxy'));
}

function variable(lowerCase: string): { name: string; value: string } {
  const name = process.env[lowerCase] ? lowerCase : lowerCase.toUpperCase();
  return { name, value: process.env[name] ?? '' };
}
