import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { WINDOW, type Driver } from './Driver';

/** The WebDriver commands in use, by Marionette's names. */
export type Command = 'Navigate' | 'ExecuteScript' | 'PerformActions' | 'TakeScreenshot' | 'SetWindowRect';
export type Send = (command: Command, parameters: object) => Promise<unknown>;

const KEYS: Partial<Record<string, string>> = {
  Enter: '\uE006',
  left: '\uE012',
  up: '\uE013',
  right: '\uE014',
  down: '\uE015',
};

/** Starts a program in a process group of its own, and resolves to the way to end that group. */
export async function start(program: string, options: string[]): Promise<() => Promise<void>> {
  const child = spawn(program, options, { stdio: 'ignore', detached: true });
  await once(child, 'spawn').catch(() => {
    throw new Error(`${program} was not found. Install it, or leave its browser out.`);
  });
  const ended = once(child, 'exit');
  const end = (): void => {
    if (child.pid && child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
  };
  process.once('exit', end);
  return async () => {
    end();
    await ended;
  };
}

export async function webDriver(send: Send, version: string, close: Driver['close']): Promise<Driver> {
  const perform = (source: object): Promise<unknown> => send('PerformActions', { actions: [source] });
  await send('SetWindowRect', WINDOW);
  return {
    version,
    close,
    open: (url) => send('Navigate', { url }),
    evaluate: (expression) => send('ExecuteScript', { script: `return (${expression});`, args: [] }),
    press: (keys) =>
      perform({
        type: 'key',
        id: 'keyboard',
        actions: keys.flatMap((key) =>
          ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key })),
        ),
      }),
    click: ({ x, y }) =>
      perform({
        type: 'pointer',
        id: 'mouse',
        parameters: { pointerType: 'mouse' },
        actions: [
          { type: 'pointerMove', x: Math.round(x), y: Math.round(y) },
          { type: 'pointerDown', button: 0 },
          { type: 'pointerUp', button: 0 },
        ],
      }),
    screenshot: async () => Buffer.from((await send('TakeScreenshot', { full: false })) as string, 'base64'),
  };
}
