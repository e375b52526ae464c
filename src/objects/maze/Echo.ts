import { Ghost } from './Ghost';
import { GUISES } from './guises';

/** A white ghost, or a wisp. */
export class Echo extends Ghost {
  protected readonly guises = GUISES.echo;
}
