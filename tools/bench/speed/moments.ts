// Each game's busiest moments, played with real input.
import { setTimeout as sleep } from 'node:timers/promises';
import { centreOf } from '../../../src/logic/geometry/Area';
import { at } from '../../../src/logic/helpers/at';
import type { Point } from '../../../src/logic/geometry/direction';
import { PICTURE_WIDTH } from '../../../src/logic/spot/picture';
import { harness, type GameId, type Player } from './harness';

/** Names whatever happens from now on. */
export type Mark = (moment: string) => Promise<void>;

const STATE = 'phaserGame.scene.getScene("game").rules.state';
const WIN = 'the win';
const BRISK_MILLISECONDS = 110;

async function keys(player: Player, pressed: Iterable<string>, gap = BRISK_MILLISECONDS): Promise<void> {
  for (const key of pressed) {
    await player.key(key);
    await sleep(gap);
  }
}

async function celebrate(player: Player): Promise<void> {
  if ((await player.snapshot()).outcome !== 'won')
    throw new Error('The game was not won, so there is no win to time.');
  await sleep(1700);
}

async function spotsIn(player: Player): Promise<Point[]> {
  const { areas = [] } = await player.snapshot();
  const { x, y, width } = at(areas, 0);
  const { differences } = await player.page.evaluate<{ differences: Point[] }>(STATE);
  return differences.map((spot) => ({
    x: x + (spot.x * width) / PICTURE_WIDTH,
    y: y + (spot.y * width) / PICTURE_WIDTH,
  }));
}

/** Puts a game one step from its end, which would otherwise take minutes of play. */
const skipAhead = (player: Player, change: string): Promise<void> =>
  player.page.evaluate(`{ const state = ${STATE}; ${change}; undefined }`);

export const MOMENTS: Record<GameId, { route: string; play: (player: Player, mark: Mark) => Promise<void> }> =
  {
    taquin: {
      route: 'taquin?mode=4x4&seed=a',
      async play(player, mark) {
        await mark('a hint');
        await keys(player, 'h', 1500);
        const slides = harness
          .slidesFor(harness.tilesOf(await player.snapshot()), 4)
          .map(({ direction }) => direction);
        await mark('sliding');
        await keys(player, slides.slice(0, 10));
        await mark('');
        await keys(player, slides.slice(10, -1), 0);
        await mark(WIN);
        await keys(player, slides.slice(-1));
        await celebrate(player);
      },
    },
    trigame: {
      route: 'trigame?mode=easy&seed=a',
      async play(player, mark) {
        await mark('a hint');
        await keys(player, 'h', 500);
        await mark('sliding');
        await keys(player, ['left', 'down', 'right', 'up', 'left', 'down', 'right', 'up']);
        await skipAhead(player, 'state.score = 99');
        await mark(WIN);
        for (let move = 0; move < 20 && !(await player.snapshot()).outcome; move++)
          await keys(player, [at(['left', 'down', 'right', 'up'], move % 4)]);
        await celebrate(player);
      },
    },
    maze: {
      route: 'maze?mode=arcade&seed=a',
      async play(player, mark) {
        await mark('the chase');
        await keys(player, ['left', 'up', 'right', 'down'], 500);
        await mark('a cleared maze');
        await skipAhead(
          player,
          `Object.assign(state, { coinsEaten: state.maze.split('C').length - 1, cells: state.cells.replace(/C/g, ' '), phase: 'playing', freezeLeft: 0 })`,
        );
        await sleep(2000);
        await player.until(() => player.page.evaluate(`${STATE}.level === 2`));
      },
    },
    spot: {
      route: 'spot?category=skopje',
      async play(player, mark) {
        await mark('a hint');
        await keys(player, 'h', 400);
        await mark('a zoom');
        const { x, y } = centreOf(at((await player.snapshot()).areas ?? [], 0));
        const reaches = Array.from({ length: 16 }, (_, step) => 20 + step * 4);
        await player.fingers(...[-1, 1].map((side) => reaches.map((reach) => ({ x: x + side * reach, y }))));
        await mark('Next image');
        const { seed } = await player.snapshot();
        await player.key('n');
        await player.until(async (now) => {
          await player.page.evaluate(
            'document.querySelector("dialog.ask .actions button:last-child")?.click()',
          );
          return now.screen === 'playing' && now.seed !== seed;
        });
        await sleep(300);
        const spots = await spotsIn(player);
        await mark('finding');
        for (const spot of spots) {
          if (spot === spots.at(-1)) await mark(WIN);
          await player.tap(spot);
          await sleep(BRISK_MILLISECONDS);
        }
        await celebrate(player);
      },
    },
    anagram: {
      route: 'anagram?seed=a',
      async play(player, mark) {
        const [rack = ''] = (await player.snapshot()).board ?? [];
        const longest = at(harness.words().longestFamiliar(rack), 0);
        await mark('typing');
        await keys(player, longest.toLowerCase());
        await mark('the stars');
        await keys(player, ['Enter'], 900);
        await mark('a new round');
        await keys(player, ['Enter'], 500);
        await mark('');
        // Slowly enough that none is taken for a double press.
        await keys(player, Array<string>(6).fill('Enter'), 550);
        const word = await player.page.evaluate<string>(`${STATE}.current.word`);
        await keys(player, word.toLowerCase(), 0);
        await mark(WIN);
        await keys(player, ['Enter']);
        await celebrate(player);
      },
    },
  };
