// Taquin's Review of a 200-move 4×4 game, in Chromium, on the build in dist/.
// Usage: tsx tools/bench/taquinReview.ts [--runs 5] [--slowdown 1]
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { chromium } from 'playwright-core';
import { Random } from '../../src/logic/core/Random';
import type { Save } from '../../src/logic/core/Save';
import { Session } from '../../src/logic/core/Session';
import type { Direction } from '../../src/logic/geometry/direction';
import { at } from '../../src/logic/helpers/at';
import { definition } from '../../src/logic/taquin/definition';
import { chromiumOptions } from '../chromium';
import { rowByRow } from '../levels/taquin/rowByRow';
import { harness, type Player } from './speed/harness';
import { Rig, slowDown } from './speed/Rig';
import { percentile } from './speed/table';

const MOVES = { least: 200, most: 210 };
const SLIPS = 0.35;

const { values: options } = parseArgs({
  options: { runs: { type: 'string', default: '5' }, slowdown: { type: 'string', default: '1' } },
});
const [runs, slowdown] = [Number(options.runs), Number(options.slowdown)];
if (!(runs >= 1 && slowdown >= 1)) throw new Error('--runs and --slowdown take a number from 1 up');

/** Notes when each stage is reached, by the page's own clock, and every frame. */
const SPY = `{
  window.seen = { frames: [] };
  const note = (stage, isReached) => isReached && (seen[stage] ??= performance.mark(stage).startTime);
  addEventListener('click', () => note('pressed', seen.armed), true);
  new MutationObserver(() => {
    note('first', document.querySelector('.review .ring'));
    note('exact', seen.first && !document.querySelector('.review progress, .review .estimate'));
  }).observe(document, { childList: true, subtree: true });
  const frame = (now) => {
    seen.frames.push(now);
    note('open', window.pentarcade?.snapshot().screen === 'review');
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
  const { terminate } = Worker.prototype;
  Worker.prototype.terminate = function () {
    note('stopped', true);
    terminate.call(this);
  };
}`;

interface Seen extends Record<'pressed' | 'open' | 'first' | 'exact', number> {
  frames: number[];
}

/** Its times are in microseconds: `ts` by the clock, and `tdur` of its thread's own. */
interface TraceEvent extends Record<'pid' | 'tid' | 'ts', number> {
  name: string;
  tdur?: number;
}

/** A save with one move still to make. */
interface Game {
  save: Save;
  last: Direction;
}

/** Fully shuffled boards, each solved row by row by a player who often slips. */
function* games(): Generator<Game, never> {
  for (let count = 0; ; count++) {
    const seed = `review${count}`;
    const deal = { mode: '4x4', seed, parameters: {}, atOnce: true };
    const session = Session.deal(definition, {}, { id: seed, origin: { kind: 'free' }, deal });
    const { state, layout } = session.rules;
    const tiles = rowByRow({ ...state, layout }, SLIPS, Random.stream(seed, 'player'));
    if (tiles.length < MOVES.least || tiles.length > MOVES.most) continue;
    for (const tile of tiles.slice(0, -1)) {
      session.advance(30);
      session.play(tile);
    }
    yield { save: session.save, last: tiles.at(-1) === 15 ? 'left' : 'up' };
  }
}

/** A function, since the page's security policy refuses a condition given as text. */
const reached = ({ page }: Player, ...stages: string[]): Promise<unknown> =>
  page.waitForFunction(
    (names) => names.every((name) => (window as unknown as { seen: Record<string, number> }).seen[name]),
    stages,
    { polling: 100, timeout: 120_000 },
  );

/** Finishes the game. Nothing of the Review has been fetched. */
async function reachResults(player: Player, { save, last }: Game): Promise<void> {
  await player.open('', 'menu');
  await player.store({ 'save/taquin': { version: 2, data: save } });
  await player.reload('menu');
  await player.open('taquin', 'paused');
  await player.key('Escape');
  await player.until(({ screen, par }) => screen === 'playing' && par, 120_000);
  await player.key(last);
  await player.sees('results');
  await sleep(2500);
  await slowDown(player, slowdown);
  await player.page.evaluate('seen.armed = true');
}

const pressReview = ({ page }: Player): Promise<void> => page.getByRole('button', { name: 'Review' }).tap();

/** From a trace, in milliseconds of processor time, which a busy machine does not stretch. */
function processorTime(trace: Buffer): Record<string, number> {
  const { traceEvents } = JSON.parse(trace.toString()) as { traceEvents: TraceEvent[] };
  const mark = (stage: string): TraceEvent =>
    at(
      traceEvents.filter(({ name }) => name === stage),
      0,
    );
  const [pressed, open, first, exact] = [mark('pressed'), mark('open'), mark('first'), mark('exact')];
  const tasks = traceEvents.filter(({ name, pid }) => name.endsWith('::RunTask') && pid === pressed.pid);
  const lengths = (some: TraceEvent[]): number[] => some.map(({ tdur = 0 }) => tdur / 1000);
  const total = (until: TraceEvent): number =>
    lengths(tasks.filter(({ ts }) => ts >= pressed.ts && ts <= until.ts)).reduce(
      (sum, each) => sum + each,
      0,
    );
  const shown = Math.max(open.ts, first.ts);
  const onPage = tasks.filter(({ tid, ts }) => tid === pressed.tid && ts > shown && ts <= exact.ts);
  return {
    'Processor, all threads: to the first result, ms': total(first),
    'Processor, all threads: to all exact, ms': total(exact),
    "Processor: the page's longest task meanwhile, ms": Math.max(0, ...lengths(onPage)),
  };
}

async function toTheEnd(player: Player, game: Game): Promise<Record<string, number>> {
  await reachResults(player, game);
  await browser.startTracing(player.page, { categories: ['toplevel', 'blink.user_timing'] });
  await pressReview(player);
  await reached(player, 'exact');
  const trace = await browser.stopTracing();
  const { pressed, open, first, exact, frames } = await player.page.evaluate<Seen>('seen');
  const from = Math.max(open, first);
  const during = frames.filter((time) => time >= from && time <= exact);
  const gaps = during.slice(1).map((time, index) => time - (during[index] ?? time));
  return {
    'Press to the screen, ms': open - pressed,
    'Press to the first result, ms': first - pressed,
    'Press to all exact, ms': exact - pressed,
    'Meanwhile: frames': gaps.length,
    'Meanwhile: longest frame, ms': Math.max(0, ...gaps),
    ...processorTime(trace),
  };
}

/** Leaves while the work goes on, and asks the next game for a hint. */
async function leavingEarly(player: Player, game: Game): Promise<Record<string, number>> {
  const { page } = player;
  await reachResults(player, game);
  await pressReview(player);
  await reached(player, 'first', 'open');
  await page.evaluate("addEventListener('keydown', () => (seen.left ??= performance.now()), true)");
  await player.key('Escape');
  await reached(player, 'stopped');
  const stopping = await page.evaluate<number>('seen.stopped - seen.left');
  await player.open('taquin?mode=4x4&seed=next', 'playing');
  await page.evaluate(`{
    addEventListener('keydown', () => (seen.asked = performance.now()), true);
    const watch = () => document.body.textContent.includes('Slide tile') && (seen.hinted ??= performance.now());
    new MutationObserver(watch).observe(document, { childList: true, subtree: true, characterData: true });
  }`);
  await player.key('h');
  await reached(player, 'hinted');
  return {
    'Leaving to the end of its worker, ms': stopping,
    'A hint in the next game, ms': await page.evaluate<number>('seen.hinted - seen.asked'),
  };
}

const host = await harness.serve('dist');
const browser = await chromium.launch(chromiumOptions());
try {
  const rig = new Rig(browser, host);
  const figures: Record<string, number[]> = {};
  const supply = games();
  for (let run = 0; run < runs; run++) {
    const game = supply.next().value;
    for (const measure of [toTheEnd, leavingEarly]) {
      const found = await rig.withPlayer(
        (context) => context.addInitScript(SPY),
        (player) => measure(player, game),
      );
      for (const [name, value] of Object.entries(found)) (figures[name] ??= []).push(Math.round(value));
    }
  }
  for (const [name, values] of Object.entries(figures))
    console.log(`${name}: median ${percentile(values, 0.5)} (${values.join(' ')})`);
} finally {
  await browser.close();
  host.close();
}
