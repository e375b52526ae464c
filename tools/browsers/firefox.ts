// Firefox takes WebDriver's commands on a plain socket (Marionette), so it needs no driver and no library.
import { once } from 'node:events';
import fs from 'node:fs/promises';
import net from 'node:net';
import os from 'node:os';
import path from 'node:path';
import { eventually, type Driver } from './Driver';
import { start, webDriver } from './webDriver';

/** Any free port, and no look-ups of Firefox's own services. */
const PREFERENCES = 'user_pref("marionette.port", 0);\nuser_pref("network.dns.disabled", true);\n';

type Reply = [kind: 1, id: number, error: { message: string } | null, result: unknown];

/** Each message is its length in bytes, a colon, and JSON. */
async function* messagesFrom(socket: net.Socket): AsyncGenerator<unknown, never> {
  let unread = Buffer.alloc(0);
  for await (const chunk of socket) {
    unread = Buffer.concat([unread, chunk as Buffer]);
    for (let colon; (colon = unread.indexOf(':')) > 0;) {
      const end = colon + 1 + Number(unread.subarray(0, colon).toString());
      if (unread.length < end) break;
      yield JSON.parse(unread.subarray(colon + 1, end).toString());
      unread = unread.subarray(end);
    }
  }
  throw new Error('Firefox closed the connection.');
}

export async function firefox(): Promise<Driver> {
  const profile = await fs.mkdtemp(path.join(os.tmpdir(), 'pentarcade-firefox-'));
  await fs.writeFile(path.join(profile, 'user.js'), PREFERENCES);
  const options = ['--headless', '--marionette', '--no-remote', '--profile', profile];
  const stop = await start(process.env.FIREFOX ?? 'firefox-esr', options);
  const port = await eventually('Firefox', () =>
    fs.readFile(path.join(profile, 'MarionetteActivePort'), 'utf8'),
  );
  const socket = net.connect(Number(port), '127.0.0.1');
  await once(socket, 'connect');
  const messages = messagesFrom(socket);
  // The greeting.
  await messages.next();

  let lastId = 0;
  const send = async (command: string, parameters: object): Promise<unknown> => {
    const json = JSON.stringify([0, ++lastId, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    const [, , error, result] = (await messages.next()).value as Reply;
    if (error) throw new Error(`${command}: ${error.message}`);
    return result instanceof Object && 'value' in result ? result.value : result;
  };
  const { capabilities } = (await send('NewSession', {})) as { capabilities: { browserVersion: string } };
  return webDriver(send, capabilities.browserVersion, async () => {
    socket.destroy();
    await stop();
    await fs.rm(profile, { recursive: true, force: true, maxRetries: 5 });
  });
}
