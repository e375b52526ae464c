import { tones } from '../../palette';
import { Ghost } from './Ghost';
import { owl, sheet } from './guises';

/** The pink ghost, or Hoot the owl. */
export class Pinky extends Ghost {
  protected readonly guises = { classic: sheet(tones.pink), lantern: owl };
}
