import { Ghost } from './Ghost';
import { GUISES } from './guises';

/** The cyan ghost, or Dusty the moth. */
export class Inky extends Ghost {
  protected readonly guises = GUISES.inky;
}
