import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { vi } from 'vitest';
import { findProgram } from '../programs.ts';
import { type Engine, environmentIn, WINDOW } from './driver.ts';

/** A driver that hangs must still be stopped. */
const LONGEST_REQUEST_MS = 60_000;

/** WebKitGTK's MiniBrowser, which its driver starts with `--automation`. It makes no requests of its own. */
export const webkit: Engine = {
  name: 'WebKit',
  packages: 'webkit2gtk-driver xvfb xauth',
  isInstalled: ['WebKitWebDriver', 'xvfb-run', 'xauth'].every((name) => findProgram(name)),
  async launch(home) {
    const port = await freePort();
    const screen = `--server-args=-screen 0 ${WINDOW.width}x${WINDOW.height + 100}x24 -nolisten tcp`;
    // A process group of its own, so that the display, the driver and the browser end together.
    const group = spawn(
      'xvfb-run',
      ['--auto-servernum', screen, 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`],
      {
        detached: true,
        stdio: 'ignore',
        env: { ...environmentIn(home), TMPDIR: home, NO_AT_BRIDGE: '1', WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
      },
    );
    const ended = once(group, 'exit');
    async function stop() {
      if (group.exitCode === null) process.kill(-group.pid);
      await ended;
    }

    async function request(method, path, body?) {
      const response = await fetch(`http://127.0.0.1:${port}${path}`, {
        method,
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(LONGEST_REQUEST_MS),
      });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`WebDriver ${path}: ${value.error}. ${value.message}`);
      return value;
    }

    let session: string;
    const post = (path, body = {}) => request('POST', session + path, body);
    try {
      await vi.waitFor(() => request('GET', '/status'), { timeout: 60_000, interval: 200 });
      session = `/session/${(await request('POST', '/session', { capabilities: {} })).sessionId}`;
      await post('/window/rect', WINDOW);
    } catch (error) {
      await stop();
      throw error;
    }

    return {
      visit: (url) => post('/url', { url }),
      reload: () => post('/refresh'),
      back: () => post('/back'),
      evaluate: (expression) => post('/execute/sync', { script: `return ${expression}`, args: [] }),
      clickAt(x, y) {
        const actions = [
          { type: 'pointerMove', x, y },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ];
        return post('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
      },
      press(keys) {
        const actions = [...keys].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value })));
        return post('/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
      },
      async upload(label, path) {
        const input = await post('/element', { using: 'css selector', value: `input[aria-label="${label}"]` });
        await post(`/element/${Object.values(input)[0]}/value`, { text: path });
      },
      screenshot: async () => Buffer.from(await request('GET', `${session}/screenshot`), 'base64'),
      close: () => request('DELETE', session).finally(stop),
    };
  },
};

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
