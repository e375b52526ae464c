import { Random } from '../../../src/logic/core/Random';
import { times, type Art } from './svg';

export type Area = readonly [left: number, top: number, width: number, height: number];

export class Dice extends Random {
  between(least: number, most: number): number {
    return least + this.fraction() * (most - least);
  }
}

/** A thing's own stream, named by what and where it is, so that a change moves no other pixel. */
export const dice = (...name: readonly (string | number)[]): Dice =>
  new Dice(Random.stream('picture', name.join()).state);

/** Strews items over an area, far ones first. Changing `count` leaves the others where they are. */
export function scatter(
  name: string,
  count: number,
  [left, top, width, height]: Area,
  draw: (x: number, y: number, random: Dice) => Art,
): Art {
  return times(count, (index) => dice(name, left, top, index))
    .map((random) => ({
      x: random.between(left, left + width),
      y: random.between(top, top + height),
      random,
    }))
    .sort((a, b) => a.y - b.y)
    .map(({ x, y, random }) => draw(x, y, random));
}
