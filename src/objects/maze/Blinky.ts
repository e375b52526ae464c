import { tones } from '../../palette';
import { Ghost } from './Ghost';
import { bat, sheet } from './guises';

/** The red ghost, or Flit the bat. */
export class Blinky extends Ghost {
  protected readonly guises = { classic: sheet(tones.red), lantern: bat };
}
