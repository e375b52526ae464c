import { Ghost } from './Ghost';
import { GUISES } from './guises';

/** The red ghost, or Flit the bat. */
export class Blinky extends Ghost {
  protected readonly guises = GUISES.blinky;
}
