// The racks of the timed mode, from `racks.txt`.
import * as v from 'valibot';
import { Random } from '../../core/Random';
import { at } from '../../helpers/at';
import { isFair, RackFields, type Rack } from './rack';

/** A game opens with this many racks from the first half of the file, where the longest words are commonest. */
const GENTLE_RACKS = 2;

/** The first line counts the racks. Each of the others has one rack's words. Throws for any other text. */
export function readRacks(text: string): Rack[] {
  const [count, ...lines] = text.trim().split(/\r?\n/);
  const racks = lines.map((line) => ({ letters: line.slice(-7), words: line.split(' ') }));
  const Racks = v.pipe(v.array(v.pipe(RackFields, v.check(isFair))), v.minLength(2 * GENTLE_RACKS));
  if (Number(count) !== racks.length || !v.is(Racks, racks)) throw new Error('Not a whole file of racks');
  return racks;
}

/** No rack returns until all have been played. */
export function rackFor(racks: readonly Rack[], seed: string, passed: number): Rack {
  const random = Random.stream(seed, 'hunt racks');
  const gentle = random.shuffled(racks.slice(0, racks.length / 2)).slice(0, GENTLE_RACKS);
  const all = [...gentle, ...random.shuffled(racks.filter((rack) => !gentle.includes(rack)))];
  return at(all, passed % all.length);
}
