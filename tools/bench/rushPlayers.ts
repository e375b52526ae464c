// Players of Rush, from aimless to sharp. Each uses only what the screen shows.
import { TICKS_PER_SECOND } from '../../src/logic/core/Countdown';
import { Random } from '../../src/logic/core/Random';
import { DIRECTIONS } from '../../src/logic/geometry/direction';
import { at } from '../../src/logic/helpers/at';
import { LATE_TURN } from '../../src/logic/maze/hero';
import type { Side } from '../../src/logic/maze/rush/halves';
import { Rush } from '../../src/logic/maze/rush/Rush';
import type { Ghost } from '../../src/logic/maze/state';
import { chooseWay } from './rushBot';

/** A lapse of attention, in which no key is pressed. */
const LAPSE_TICKS = 18;

export interface Skill {
  /** How old its knowledge of the chasers is. Without it, they are ignored. */
  lateTicks?: number;
  lapsesASecond: number;
  isRandom?: true;
}

export const SKILLS = {
  'random keys': { lapsesASecond: 3, isRandom: true },
  'ignores the chasers': { lapsesASecond: 0 },
  '400 ms late, a lapse a second': { lateTicks: 24, lapsesASecond: 1 },
  '250 ms late, a lapse in 4 s': { lateTicks: 15, lapsesASecond: 0.25 },
  'never late': { lateTicks: 0, lapsesASecond: 0 },
} satisfies Record<string, Skill>;

/** Plays to the end. `watch` is called after every tick. */
export function playRush(
  seed: string,
  skill: Skill,
  watch?: (game: Rush) => void,
): { game: Rush; catches: number } {
  const game = new Rush(Rush.deal({ mode: 'rush', seed, parameters: {}, atOnce: true }));
  const random = Random.stream(seed, 'player');
  let sights: Ghost[][] = [];
  let side: Side = 'left';
  let [catches, lapseEnds, decidedAt] = [0, 0, ''];
  for (let tick = 0; !game.outcome; tick++) {
    const { hero, ghosts } = game.state;
    const sight = skill.lateTicks === undefined ? [] : ghosts.map((ghost) => ({ ...ghost }));
    sights = game.phase === 'playing' ? [...sights, sight].slice(-1 - (skill.lateTicks ?? 0)) : [sight];
    if (game.isClear(side)) side = side === 'left' ? 'right' : 'left';
    if (random.fraction() < skill.lapsesASecond / TICKS_PER_SECOND) lapseEnds = tick + LAPSE_TICKS;
    const place = `${hero.cell} ${hero.facing}`;
    if (tick >= lapseEnds && (!game.hero.moving || (hero.progress > LATE_TURN && place !== decidedAt))) {
      decidedAt = place;
      game.play(
        skill.isRandom
          ? random.pick(DIRECTIONS)
          : chooseWay(game, { ghosts: at(sights, 0), age: sights.length - 1, side }),
      );
    }
    catches += game.tick().filter(({ type }) => type === 'death').length;
    watch?.(game);
  }
  return { game, catches };
}
