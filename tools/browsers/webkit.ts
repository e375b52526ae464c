import { once } from 'node:events';
import net, { type AddressInfo } from 'node:net';
import { eventually, type Driver } from './Driver';
import { start, webDriver, type Command } from './webDriver';

const PATHS: Record<Command, string> = {
  Navigate: 'url',
  ExecuteScript: 'execute/sync',
  PerformActions: 'actions',
  TakeScreenshot: 'screenshot',
  SetWindowRect: 'window/rect',
};

async function freePort(): Promise<number> {
  const server = net.createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK, which has no headless mode and so gets a virtual display. */
export async function webkit(): Promise<Driver> {
  const port = await freePort();
  const display = ['--auto-servernum', '--server-args=-screen 0 1400x1000x24'];
  const stop = await start('xvfb-run', [...display, 'WebKitWebDriver', `--port=${port}`]);
  const request = async (method: string, path: string, parameters?: object): Promise<unknown> => {
    const body = method === 'POST' ? JSON.stringify(parameters) : undefined;
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body });
    const { value } = (await response.json()) as { value: unknown };
    if (!response.ok) throw new Error(`${path}: ${JSON.stringify(value)}`);
    return value;
  };
  await eventually('WebKitWebDriver (is it installed?)', () => request('GET', 'status'));
  const { sessionId, capabilities } = (await request('POST', 'session', { capabilities: {} })) as {
    sessionId: string;
    capabilities: { browserVersion: string };
  };
  const session = `session/${sessionId}`;
  return webDriver(
    (command, parameters) =>
      request(command === 'TakeScreenshot' ? 'GET' : 'POST', `${session}/${PATHS[command]}`, parameters),
    capabilities.browserVersion,
    () => request('DELETE', session).finally(stop),
  );
}
