import { setTimeout as sleep } from 'node:timers/promises';
import { at } from '../../../src/logic/helpers/at';
import { harness, type GameId } from './harness';
import { MOMENTS } from './moments';
import { onBoth, slowDown, type Options, type Rig, type Rigs } from './Rig';
import { percentile, row, type Row } from './table';
import { CATEGORIES, markScript, NOTE_RASTERISING, readTrace, type Span } from './trace';

const FRAME_LIMIT = 8;
const TASK_LIMIT = 100;
/** From the menu to the board's first picture. Its tasks count, for the dictionary's sake, but not its frames. */
const LOADING = 'loading';

const enter = (route: string): string => `new Promise((resolve) => {
  ${markScript(LOADING)};
  location.hash = '#/${route}';
  new MutationObserver((_, watch) => {
    if (pentarcade.snapshot().screen !== 'playing') return;
    watch.disconnect();
    requestAnimationFrame(() => setTimeout(() => resolve(${markScript('the first frames')})));
  }).observe(document.getElementById('loading'), { attributeFilter: ['hidden'] });
})`;

interface Moment {
  name: string;
  frames: number;
  /** Script time per frame. */
  median: number;
  p99: number;
  overLimit: number;
  longest: Span;
}

function play(rig: Rig, game: GameId, slowdown: number): Promise<Moment[]> {
  return rig.withPlayer(
    (context) => context.addInitScript(harness.SPY_ON_PHASER + NOTE_RASTERISING),
    async (player) => {
      const { page } = player;
      const browser = page.context().browser();
      await player.open('', 'menu');
      // The sound opens here, as it does for a player who presses a card.
      await player.key('a');
      await slowDown(player, slowdown);
      await browser?.startTracing(page, { categories: CATEGORIES });
      await page.evaluate(enter(MOMENTS[game].route));
      await sleep(1000);
      await MOMENTS[game].play(player, (moment) => page.evaluate(markScript(moment)));
      const { frames, tasks } = readTrace(String(await browser?.stopTracing()));

      return [...new Set(frames.map(({ moment }) => moment))].map((name) => {
        const within = ({ moment }: Span): boolean => moment === name;
        const scripts = frames.filter(within).map(({ script }) => script);
        return {
          name,
          frames: scripts.length,
          median: percentile(scripts, 0.5),
          p99: percentile(scripts, 0.99),
          overLimit: scripts.filter((script) => script > FRAME_LIMIT).length,
          longest: highest(tasks.filter(within), ({ length }) => length),
        };
      });
    },
  );
}

function highest<Item>(items: Item[], figure: (item: Item) => number): Item {
  return at(
    items.toSorted((one, other) => figure(other) - figure(one)),
    0,
  );
}

export async function* frames(rigs: Rigs, { games, slowdown, verbose }: Options): AsyncGenerator<Row> {
  const ms = (value: number): string => `${value.toFixed(1)} ms`;
  for (const game of games) {
    const played = await onBoth(rigs, (rig) => play(rig, game, slowdown));
    const busiest = (moments: Moment[]): Moment =>
      highest(
        moments.filter(({ name }) => name !== LOADING),
        ({ p99 }) => p99,
      );
    const moment = busiest(played.ours);
    yield {
      ...row(
        `Script per frame, 99th pc, ${game}`,
        played,
        (all) => ms(busiest(all).p99),
        `${FRAME_LIMIT} ms`,
      ),
      passes: moment.p99 <= FRAME_LIMIT,
      note: `${moment.name}: ${moment.overLimit} of ${moment.frames} frames over, median ${ms(moment.median)}`,
    };
    for (const when of ['in play', LOADING]) {
      const longest = (moments: Moment[]): Span =>
        highest(
          moments.filter(({ name }) => (name === LOADING) === (when === LOADING)),
          (each) => each.longest.length,
        ).longest;
      const task = longest(played.ours);
      yield {
        ...row(`Longest task ${when}, ${game}`, played, (all) => ms(longest(all).length), `${TASK_LIMIT} ms`),
        passes: task.length <= TASK_LIMIT,
        note: `${task.moment}: ${ms(task.script)} of it script`,
      };
    }
    for (const {
      name,
      frames: count,
      median,
      p99,
      overLimit,
      longest: { length, script },
    } of verbose ? played.ours : [])
      console.log(
        `    ${name}: ${overLimit} of ${count} frames over, median ${ms(median)}, 99th ${ms(p99)}; task ${ms(length)}, script ${ms(script)}`,
      );
  }
}
