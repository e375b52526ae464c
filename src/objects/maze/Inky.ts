import { tones } from '../../palette';
import { Ghost } from './Ghost';
import { moth, sheet } from './guises';

/** The cyan ghost, or Dusty the moth. */
export class Inky extends Ghost {
  protected readonly guises = { classic: sheet(tones.cyan), lantern: moth };
}
