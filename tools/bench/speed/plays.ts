// How the benchmark plays each game, with real input.
import { setTimeout as sleep } from 'node:timers/promises';
import { at } from '../../../src/logic/helpers/at';
import type { Point } from '../../../src/logic/geometry/direction';
import { PICTURE_WIDTH } from '../../../src/logic/spot/picture';
import { harness, type GameId, type Player } from './harness';

const STATE = 'phaserGame.scene.getScene("game").rules.state';
const BRISK_MILLISECONDS = 110;

async function keys(player: Player, pressed: Iterable<string>, gap = BRISK_MILLISECONDS): Promise<void> {
  for (const key of pressed) {
    await player.key(key);
    await sleep(gap);
  }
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

const ROUND = ['left', 'down', 'right', 'up'];
const goRound = (player: Player, step: number): Promise<void> => player.key(at(ROUND, step % ROUND.length));

interface Play {
  steadyRoute: string;
  /** One of four a second. */
  step: (player: Player, step: number) => Promise<void>;
  route: string;
  /** Through the game's busiest moments to its end. */
  finish: (player: Player) => Promise<void>;
}

export const PLAYS: Record<GameId, Play> = {
  taquin: {
    steadyRoute: 'taquin?mode=4x4',
    step: goRound,
    route: 'taquin?mode=3x3&seed=a',
    async finish(player) {
      await keys(player, 'h', 1000);
      const slides = harness.slidesFor(harness.tilesOf(await player.snapshot()), 3);
      await keys(
        player,
        slides.map(({ direction }) => direction),
      );
    },
  },
  trigame: {
    steadyRoute: 'trigame?mode=easy',
    step: goRound,
    route: 'trigame?mode=easy&seed=a',
    async finish(player) {
      await keys(player, 'h', 500);
      await keys(player, [...ROUND, ...ROUND]);
      await skipAhead(player, 'state.score = 99');
      while (!(await player.snapshot()).outcome) await keys(player, ROUND);
    },
  },
  maze: {
    steadyRoute: 'maze?mode=arcade',
    step: (player, step) => goRound(player, Math.floor(step / 3)),
    route: 'maze?mode=classic&seed=a',
    async finish(player) {
      await keys(player, ROUND, 500);
      await skipAhead(
        player,
        `Object.assign(state, { coinsEaten: state.maze.split('C').length - 1, cells: state.cells.replace(/C/g, ' '), phase: 'playing', freezeLeft: 0 })`,
      );
    },
  },
  spot: {
    steadyRoute: 'spot?category=skopje',
    // The cursor wanders, and there is a find every six seconds.
    step: async (player, step) =>
      step % 24 === 12
        ? player.tap(at(await spotsIn(player), Math.floor(step / 24) % 5))
        : goRound(player, step),
    route: 'spot?category=skopje&seed=a',
    async finish(player) {
      await keys(player, 'h', 400);
      for (const spot of await spotsIn(player)) {
        await player.tap(spot);
        await sleep(400);
      }
    },
  },
  anagram: {
    steadyRoute: 'anagram?mode=classic',
    // Six letters go up, and come back.
    async step(player, step) {
      const [rack = ''] = (await player.snapshot()).board ?? [];
      await player.key(rack.slice(0, 6).toLowerCase()[step % 12] ?? 'Backspace');
    },
    route: 'anagram?seed=a',
    async finish(player) {
      const [rack = ''] = (await player.snapshot()).board ?? [];
      await keys(player, at(harness.words().longestFamiliar(rack), 0).toLowerCase());
      // Slowly enough that none is taken for a double press.
      await keys(player, Array<string>(8).fill('Enter'), 750);
      await keys(player, (await player.page.evaluate<string>(`${STATE}.current.word`)).toLowerCase());
      await keys(player, ['Enter']);
    },
  },
};
