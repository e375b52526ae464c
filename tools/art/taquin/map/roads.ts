// The roads that cross a join, and so are drawn by the chapters on both sides of it.
import type { Land } from '../../scenery';
import { line, oval, put } from '../../svg';
import { band, BLUE, CREAM, GOLD, RED, TEAL } from './paint';

export function lane(land: Land): string {
  const { path, random } = land;
  const pebbles = land.along(34).map(({ x, y }) => {
    const size = 3 + random.below(5);
    const pebble = oval(0, 1.5, size, size * 0.6, '#d9b070') + oval(0, 0, size, size * 0.6, '#fff5d6');
    return put(x + random.below(22) - 11, y + random.below(22) - 11, pebble);
  });
  const layers = line(path, '#2f7f3c33', 62) + line(path, '#d6a864', 50) + line(path, '#f6dc9e', 43);
  return layers + line(path, '#fbe8b6', 20) + pebbles.join('');
}

/** Each stroke is narrower than the last, and leaves a row of tiles showing on both sides. */
export function mosaicStreet({ path }: Land): string {
  return (
    line(path, '#b8703c44', 62) +
    line(path, CREAM[0], 54) +
    band(path, BLUE[2], 51, '9 2') +
    line(path, CREAM[0], 35) +
    band(path, TEAL[1], 32, '9 2') +
    band(path, TEAL[0], 32, '9 13') +
    line(path, CREAM[0], 15) +
    band(path, GOLD[1], 12, '12 2') +
    band(path, RED[1], 12, '12 16')
  );
}
