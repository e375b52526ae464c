import type { Random } from '../../src/logic/core/Random';
import { DIRECTIONS } from '../../src/logic/geometry/direction';
import { at } from '../../src/logic/helpers/at';
import type { Player } from './mazePlayer';

/** Looks at nothing. At a steady pace of its own, it presses the arrows at random, or round and round in one order. */
export function blindPlayer(random: Random, cycles: boolean): Player {
  const order = random.shuffled(DIRECTIONS);
  const pause = 10 + random.below(50);
  let ticks = 0;
  return () => {
    const press = ticks++ / pause;
    if (!Number.isInteger(press)) return undefined;
    return cycles ? at(order, press % order.length) : random.pick(order);
  };
}
