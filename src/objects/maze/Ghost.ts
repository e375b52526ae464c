import { STEP } from '../../logic/geometry/direction';
import type { GhostSight } from '../../logic/maze/sights';
import { cellArt } from './cellArt';
import type { Drawing } from './drawing';
import { Figure } from './Figure';
import { chasing, eyes, FLASHING, frightened, FRIGHTENED, type Guise } from './guises';
import type { MazeLook } from './MazeLook';

const FLAPS = [0, 1, 0, -1];
const TICKS_PER_FLAP = 5;

/** Shows one ghost of the rules, where the targeting lives. A subclass gives only its looks. */
export abstract class Ghost extends Figure {
  protected abstract readonly guises: Record<MazeLook['id'], Guise>;

  get guise(): Guise {
    return this.guises[this.look.id];
  }

  show({ name, state, facing }: GhostSight, ticks: number, flashing: boolean): void {
    const { guise } = this;
    const flap = FLAPS[Math.floor(ticks / TICKS_PER_FLAP) % FLAPS.length] ?? 0;
    const wear = (pose: string, draw: () => Drawing): void =>
      void this.setArt(cellArt(`${name} ${state} ${pose}`, this.cell, 1.9, draw));
    if (state === 'eaten') wear(facing, () => eyes(guise, STEP[facing]));
    else if (state === 'chase') wear(`${facing} ${flap}`, () => chasing(guise, flap, STEP[facing]));
    else wear(`${flashing} ${flap}`, () => frightened(guise, flap, flashing ? FLASHING : FRIGHTENED));
  }
}
