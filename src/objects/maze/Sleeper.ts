import { Ghost } from './Ghost';
import { GUISES } from './guises';

/** A green ghost, or Doze the hedgehog. */
export class Sleeper extends Ghost {
  protected readonly guises = GUISES.sleeper;
}
