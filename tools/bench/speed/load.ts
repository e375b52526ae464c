// Three waits on a slow connection: for the home screen, from a tap there to playing, and from a link to playing.
import { BUILDS, type Build } from './builds';
import type { GameId } from './harness';
import { slowDown, type Options, type Rig, type Rigs } from './Rig';
import { row, shareRow, type Row } from './table';

const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const AT_HOME_MILLISECONDS = 3000;

/** In the page, so that no time goes on talking to it. With `game`, it taps that card and hurries through any set-up. */
const watch = (goal: string, game?: GameId): string => `window.timed = (async () => {
  let shift = 0;
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value)))
    .observe({ type: 'layout-shift', buffered: true });
  const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  // The first of these opens the sound, as a finger's would.
  const press = (selector) => ['pointerup', 'click'].map((type) =>
    document.querySelector(selector)?.dispatchEvent(new Event(type, { bubbles: true })))[0];
  const reach = async (screen) => {
    for (; window.pentarcade?.snapshot().screen !== screen; await sleep(8))
      press('.set-up .main:not([aria-disabled])') ?? press('.set-up .first');
    // A task that is queued in a frame runs once that frame is drawn.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  };
  let start = 0;
  if (${game !== undefined}) {
    await reach('menu');
    start = performance.now() + ${AT_HOME_MILLISECONDS};
    await sleep(${AT_HOME_MILLISECONDS});
    press('[data-game=${game}] .main');
  }
  await reach('${goal}');
  const time = performance.now() - start;
  await sleep(300);
  return { time, shift };
})()`;

interface Wait {
  time: number;
  shift: number;
}

function coldStart(rig: Rig, route: string, script: string, slowdown: number): Promise<Wait> {
  return rig.withPlayer(
    (context) => context.addInitScript(script),
    async (player) => {
      const { page } = player;
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Network.enable');
      await devtools.send('Network.emulateNetworkConditions', NETWORK);
      await slowDown(player, slowdown);
      await page.goto(`${rig.host.address}#/${route}`, { waitUntil: 'commit' });
      return page.evaluate<Wait>('timed');
    },
  );
}

export async function* load(rigs: Rigs, { games, runs, slowdown }: Options): AsyncGenerator<Row> {
  const shifts: Record<Build, number> = { ours: 0, release1: 0 };
  async function time(name: string, route: string, script: string, share: number): Promise<Row> {
    const all: Record<Build, number[]> = { ours: [], release1: [] };
    // In turns, so that a busy spell on the machine falls on both builds.
    for (let run = 0; run < runs; run++)
      for (const build of BUILDS) {
        const wait = await coldStart(rigs[build], route, script, slowdown);
        all[build].push(wait.time);
        shifts[build] = Math.max(shifts[build], wait.shift);
      }
    return shareRow(name, all, ' ms', share);
  }

  yield await time('To the home screen', '', watch('menu'), 0.55);
  for (const game of games)
    yield await time(`From a tap to playing, ${game}`, '', watch('playing', game), 0.5);
  for (const game of games)
    yield await time(`From a link to playing, ${game}`, `${game}?seed=a`, watch('playing'), 1);
  yield row(
    'Layout shift, at worst',
    shifts,
    (shift) => shift.toFixed(4),
    '0',
    (shift) => shift === 0,
  );
}
