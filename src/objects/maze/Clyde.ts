import { tones } from '../../palette';
import { Ghost } from './Ghost';
import { sheet, toad } from './guises';

/** The orange ghost, or Burble the toad. */
export class Clyde extends Ghost {
  protected readonly guises = { classic: sheet(tones.orange), lantern: toad };
}
