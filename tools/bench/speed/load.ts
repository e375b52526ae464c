// A cold start through the menu to playing, by a player who presses each button the moment it appears.
import { BUILDS, type Build } from './builds';
import type { GameId } from './harness';
import { slowDown, type Options, type Rig, type Rigs } from './Rig';
import { percentile, row, type Row } from './table';

const KILOBYTES: Record<GameId, number> = { taquin: 280, trigame: 280, maze: 280, spot: 450, anagram: 480 };
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };

const hurryInto = (game: GameId): string => `window.started = new Promise((resolve) => {
  let shift = 0;
  new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value)))
    .observe({ type: 'layout-shift', buffered: true });
  const watch = new MutationObserver(() => {
    const { screen } = window.pentarcade?.snapshot() ?? {};
    const button = screen === 'menu'
      ? document.querySelector('[data-game=${game}] .main')
      : document.querySelector('.set-up .main:not([aria-disabled])') ?? document.querySelector('.set-up .first');
    // The first of these opens the sound, as a finger's would.
    for (const type of ['pointerup', 'click']) button?.dispatchEvent(new Event(type, { bubbles: true }));
    if (screen !== 'playing') return;
    watch.disconnect();
    const askedBy = performance.now();
    // A task that is queued in a frame runs once that frame is drawn.
    requestAnimationFrame(() => setTimeout(() => {
      const playing = performance.now();
      setTimeout(() => resolve({ playing, askedBy, shift }), 300);
    }));
  });
  watch.observe(document, { subtree: true, childList: true, attributeFilter: ['hidden'] });
})`;

interface Start {
  kilobytes: number;
  playing: number;
  paint: number;
  /** How long the first paint came before any script or style sheet had arrived. */
  paintLead: number;
  shift: number;
}

function coldStart(rig: Rig, game: GameId, slowdown: number): Promise<Start> {
  return rig.withPlayer(
    (context) => context.addInitScript(hurryInto(game)),
    async (player) => {
      const { page } = player;
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Network.enable');
      await devtools.send('Network.emulateNetworkConditions', NETWORK);
      await slowDown(player, slowdown);
      rig.host.sent.length = 0;
      await page.goto(rig.host.address, { waitUntil: 'commit' });
      const { playing, askedBy, shift } = await page
        .waitForFunction(() => (window as { started?: unknown }).started, undefined, { timeout: 60_000 })
        .then((handle) => handle.jsonValue() as Promise<Record<'playing' | 'askedBy' | 'shift', number>>);
      const entries = await page.evaluate<PerformanceResourceTiming[]>(
        'performance.getEntries().map((entry) => entry.toJSON())',
      );

      const files = entries.filter(({ entryType }) => entryType === 'resource');
      const isLate = (name: string): boolean =>
        !/^index\.html$|icon|manifest/.test(name) &&
        !files.some((file) => file.name.endsWith(name) && file.startTime <= askedBy);
      const sizes = new Map(
        rig.host.sent.filter(({ name }) => !isLate(name)).map(({ name, bytes }) => [name, bytes]),
      );
      const paint = entries.find(({ name }) => name === 'first-paint')?.startTime ?? Infinity;
      const code = files.filter(({ name }) => /\.(js|css)$/.test(name)).map(({ responseEnd }) => responseEnd);
      const kilobytes = [...sizes.values()].reduce((sum, bytes) => sum + bytes, 0) / 1000;
      return { kilobytes, playing, paint, paintLead: Math.min(...code) - paint, shift };
    },
  );
}

export async function* load(rigs: Rigs, { games, runs, slowdown }: Options): AsyncGenerator<Row> {
  const all: Record<Build, Start[]> = { ours: [], release1: [] };
  const figure = (name: keyof Start, share: number, last = Infinity): Record<Build, number> => {
    const of = (build: Build): number =>
      percentile(
        all[build].slice(-last).map((start) => start[name]),
        share,
      );
    return { ours: of('ours'), release1: of('release1') };
  };
  const ms = (value: number): string => `${value.toFixed(0)} ms`;

  for (const game of games) {
    // In turns, so that a busy spell on the machine falls on both builds.
    for (let run = 0; run < runs; run++)
      for (const build of BUILDS) all[build].push(await coldStart(rigs[build], game, slowdown));
    const limit = KILOBYTES[game];
    const kB = (value: number): string => `${value.toFixed(1)} kB`;
    yield row(
      `Bytes to playing, ${game}`,
      figure('kilobytes', 1, runs),
      kB,
      `${limit} kB`,
      (size) => size <= limit,
    );
    const times = figure('playing', 0.5, runs);
    const share = times.ours / times.release1;
    yield { ...row(`Time to playing, ${game}`, times, ms), note: `${share.toFixed(2)}×` };
  }
  yield row('First paint', figure('paint', 0.5), ms);
  yield row('Its lead on any script or style sheet', figure('paintLead', 0.5), ms, '> 0', (lead) => lead > 0);
  yield row(
    'Layout shift, at worst',
    figure('shift', 1),
    (shift) => shift.toFixed(4),
    '0',
    (shift) => shift === 0,
  );
}
