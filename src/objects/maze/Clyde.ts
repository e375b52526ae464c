import { Ghost } from './Ghost';
import { GUISES } from './guises';

/** The orange ghost, or Burble the toad. */
export class Clyde extends Ghost {
  protected readonly guises = GUISES.clyde;
}
