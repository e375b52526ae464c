import { Ghost } from './Ghost';
import { GUISES } from './guises';

/** The pink ghost, or Hoot the owl. */
export class Pinky extends Ghost {
  protected readonly guises = GUISES.pinky;
}
