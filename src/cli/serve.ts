import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { join } from 'node:path';
import { type Flags, portOf } from './arguments.ts';
import type { Notify } from './messages.ts';
import { type Hosting, LOOPBACK, responder } from './respond.ts';

export interface ServeOptions extends Hosting {
  host: string;
  /** Undefined takes the usual port, or the next free one. */
  port: number | undefined;
}

export interface Serving {
  url: string;
  close(): Promise<void>;
}

const USUAL_PORT = 4173;
const PORTS_TRIED = 100;

/** The `serve` command. The results are held in memory, and nothing is written. */
export async function serveView(
  paths: readonly string[],
  flags: Flags,
  built: string,
  notify: Notify,
): Promise<Serving> {
  const options = { directory: built, host: flags.host ?? '127.0.0.1', port: portOf(flags.port) };
  if (paths.length === 0 && flags.view === undefined) return serve(options);
  const { builtInOf, withBuiltIn } = await import('./site-page.ts');
  const builtIn = await builtInOf(paths, flags, notify);
  const isPrivate = paths.length > 0 && LOOPBACK.test(options.host);
  const page = withBuiltIn(readFileSync(join(built, 'index.html'), 'utf8'), builtIn);
  const serving = await serve({ ...options, isPrivate, page });
  if (paths.length > 0 && !isPrivate) notify('Anyone who can reach this address can read these results.');
  return serving;
}

/** Serves a built site. Rejects with an error whose message is fit to show. */
export async function serve({ host, port, ...hosting }: ServeOptions): Promise<Serving> {
  // Node takes an empty host to mean every interface, which nobody should get by accident.
  if (!host.trim()) throw new Error('The host is empty. Use 127.0.0.1 to serve this machine only.');
  if (!existsSync(hosting.directory)) throw new Error(`There is no built site to serve in ${hosting.directory}.`);
  const server = createServer(responder(hosting));
  await listen(server, host, port ?? USUAL_PORT, port ?? USUAL_PORT + PORTS_TRIED - 1);
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`,
    async close() {
      const closed = once(server.close(), 'close');
      server.closeAllConnections();
      await closed;
    },
  };
}

async function listen(server: Server, host: string, port: number, lastPort: number): Promise<void> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE' && port < lastPort) return listen(server, host, port + 1, lastPort);
    throw new Error(explanation(code, host, port), { cause });
  }
}

function explanation(code: string | undefined, host: string, port: number): string {
  switch (code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Stop the program that has it, or choose another with --port.`;
    case 'EACCES':
      return `Port ${port} needs more privileges than you have. Choose one above 1023 with --port.`;
    case 'ERR_SOCKET_BAD_PORT':
      return `${port} is not a port. Choose a whole number up to 65535 with --port.`;
    default:
      return `Cannot serve on “${host}” (${code}). Give --host a name or address of this machine, such as 127.0.0.1.`;
  }
}
