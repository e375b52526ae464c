// Frames from a key or a touch to the first changed pixel of the board. Changes to the HUD do not count.
import { centreOf, type Area } from '../../../src/logic/geometry/Area';
import { at } from '../../../src/logic/helpers/at';
import type { Point } from '../../../src/logic/geometry/direction';
import { layOut } from '../../../src/objects/anagram/layout';
import { harness, type GameId, type Player } from './harness';
import type { Options, Rig, Rigs } from './Rig';
import type { Row } from './table';

const MOST_FRAMES = 30;

/** A ResizeObserver reports after every animation frame callback, and before the frame is painted. */
const watchFor = (event: string): string => `{
  const read = () => {
    const { x, y, width, height } = pentarcade.snapshot().areas[0];
    const box = [x, y, width, height].map((length) => length * devicePixelRatio);
    return new Uint32Array(phaserGame.context.getImageData(...box).data.buffer);
  };
  const endOfFrame = () => new Promise((resolve) => requestAnimationFrame(() =>
    new ResizeObserver((_, watch) => resolve(watch.disconnect())).observe(document.body)));
  const before = read();
  window.answered = new Promise((resolve) => addEventListener('${event}', async () => {
    let frames = 0;
    do await endOfFrame();
    while (++frames < ${MOST_FRAMES} && read().every((pixel, index) => pixel === before[index]));
    resolve(frames);
  }, { capture: true, once: true }));
  undefined;
}`;

interface Inputs {
  route: string;
  key: string;
  /** The event at which the touch has said what it means. */
  decidedBy: string;
  touch: (player: Player, board: Area) => Promise<void>;
}

const tapOn = (place: (board: Area) => Point): Pick<Inputs, 'decidedBy' | 'touch'> => ({
  decidedBy: 'pointerup',
  touch: (player, board) => player.tap(place(board)),
});

const INPUTS: Record<GameId, Inputs> = {
  taquin: {
    route: 'taquin?board=1,2,3,4,0,5,7,8,6',
    key: 'left',
    ...tapOn((board) => ({ x: board.x + board.width / 6, y: centreOf(board).y })),
  },
  trigame: {
    route: 'trigame?mode=endless&board=.,.,.,.,TL,.,.,.,.',
    key: 'left',
    decidedBy: 'pointermove',
    touch: (player, board) =>
      player.fingers([0, 60].map((by) => ({ ...centreOf(board), x: board.x + 20 + by }))),
  },
  maze: {
    route: 'maze?seed=a',
    key: 'left',
    decidedBy: 'pointerdown',
    touch: ({ page }) => page.locator('.pad .left').tap(),
  },
  spot: { route: 'spot?seed=a', key: 'left', ...tapOn(centreOf) },
  anagram: {
    route: 'anagram?mode=relaxed&letters=planetsig',
    key: 'p',
    ...tapOn((board) => centreOf(at(layOut(board).sockets, 0))),
  },
};

function framesToAnswer(rig: Rig, game: GameId, how: 'key' | 'touch'): Promise<number> {
  const { route, key, decidedBy, touch } = INPUTS[game];
  return rig.withPlayer(
    (context) => context.addInitScript(harness.SPY_ON_PHASER),
    async (player) => {
      const { areas = [] } = await player.open(route, 'playing');
      await player.until(() => player.page.evaluate('!phaserGame.loop.running'));
      await player.page.evaluate(watchFor(how === 'key' ? 'keydown' : decidedBy));
      await (how === 'key' ? player.key(key) : touch(player, at(areas, 0)));
      return player.page.evaluate<number>('answered');
    },
  );
}

export async function* answers({ ours }: Rigs, { games }: Options): AsyncGenerator<Row> {
  for (const game of games) {
    const counts = [await framesToAnswer(ours, game, 'key'), await framesToAnswer(ours, game, 'touch')];
    const passes = counts.every((frames) => frames === 1);
    yield {
      name: `Frames to answer key, touch, ${game}`,
      ours: counts.join(', '),
      release1: '',
      target: '1, 1',
      passes,
    };
  }
}
