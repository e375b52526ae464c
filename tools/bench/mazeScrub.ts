// Opens and scrubs a ten-minute game of Arcade, in dist/ on a phone's screen: tsx tools/bench/mazeScrub.ts [slowdown]
import { chromium, type Page } from 'playwright-core';
import { Random } from '../../src/logic/core/Random';
import { at } from '../../src/logic/helpers/at';
import { chromiumOptions } from '../chromium';
import { longMazeGame } from './longMazeGame';
import { harness } from './speed/harness';
import { Rig, slowDown } from './speed/Rig';

const SEEKS = 60;

const slowdown = Number(process.argv[2] ?? 1);
if (!(slowdown >= 1)) throw new Error('The slowdown must be 1 or more.');
const { save, rules, replay } = longMazeGame(10);
const { id, deal, log, elapsed } = save;
console.log(`${Math.round(elapsed / 60)} s, ${rules.state.level} mazes and ${replay?.log.length} keys`);

/** Returns the main thread's processor time, which other work on the machine does not lengthen, and the wall clock's. */
async function stopwatch(page: Page): Promise<(work: () => Promise<unknown>) => Promise<[number, number]>> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  const busy = async (): Promise<number> => {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
  };
  return async (work) => {
    const [before, started] = [await busy(), performance.now()];
    await work();
    const waited = performance.now() - started;
    return [(await busy()) - before, waited];
  };
}

/** The second frame begins only once the first, which has the new board, has been painted. */
const seekTo = (time: number): string => `new Promise((resolve) => {
  const slider = document.querySelector('.scrubber input');
  slider.value = ${time};
  slider.dispatchEvent(new Event('input', { bubbles: true }));
  requestAnimationFrame(() => requestAnimationFrame(resolve));
})`;

function summary(samples: [number, number][]): Record<string, number> {
  const ranked = (part: 0 | 1, share: number): number =>
    Math.round(
      at(
        samples.map((sample) => sample[part]).sort((a, b) => a - b),
        Math.floor((samples.length - 1) * share),
      ),
    );
  return { 'processor ms': ranked(0, 0.5), 'at worst': ranked(0, 1), 'wall ms': ranked(1, 0.5) };
}

const [browser, host] = await Promise.all([chromium.launch(chromiumOptions()), harness.serve('dist')]);
try {
  const rows: Record<string, Record<string, number>> = {};
  for (const look of ['classic', 'lantern'])
    await new Rig(browser, host).withPlayer(
      () => Promise.resolve(),
      async (player) => {
        const { page } = player;
        await player.open('', 'menu');
        await player.store({
          settings: { version: 2, data: { looks: { maze: look } } },
          'replays/maze': {
            version: 2,
            data: [{ id, endedAt: 1, standing: [], game: { deal, log, elapsed } }],
          },
        });
        await player.reload('menu');
        await slowDown(player, slowdown);
        const timed = await stopwatch(page);
        rows[`${look}: open`] = summary([await timed(() => player.open(`maze?watch=${id}`, 'review'))]);
        const settled = (): Promise<void> => page.locator('.review progress').waitFor({ state: 'detached' });
        rows[`${look}: the rest of the Review`] = summary([await timed(settled)]);

        const random = Random.stream('scrub', 'bench');
        const ways = { jump: () => random.below(elapsed), drag: (step: number) => elapsed / 2 - step * 100 };
        for (const [name, timeOf] of Object.entries(ways)) {
          const [samples, boards] = [new Array<[number, number]>(), new Set<string>()];
          for (let step = 0; step < SEEKS; step++) {
            samples.push(await timed(() => page.evaluate(seekTo(Math.floor(timeOf(step))))));
            boards.add(String((await player.snapshot()).board));
          }
          if (boards.size < SEEKS / 2) throw new Error('The board did not follow the scrubber.');
          rows[`${look}: ${name}`] = summary(samples);
        }
      },
    );
  console.table(rows);
} finally {
  await browser.close();
  host.close();
}
