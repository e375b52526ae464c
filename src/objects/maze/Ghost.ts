import { DIRECTIONS, STEP } from '../../logic/geometry/direction';
import type { GhostSight } from '../../logic/maze/sights';
import type { Art } from '../Art';
import { cellArt } from './cellArt';
import type { Drawing } from './drawing';
import { Figure } from './Figure';
import { chasing, eyes, frightened, sleeping, startled, type Guise } from './guises';
import type { MazeLook } from './MazeLook';

const FLAPS = [0, 1, 0, -1];
const TICKS_PER_FLAP = 5;

/** Shows one ghost of the rules, where the targeting lives. A subclass gives only its looks. */
export abstract class Ghost extends Figure {
  protected abstract readonly guises: Record<MazeLook['id'], Guise>;

  get guise(): Guise {
    return this.guises[this.look.id];
  }

  /** Every pose of the chase. */
  artToCome(name: GhostSight['name']): Art[] {
    return DIRECTIONS.flatMap((facing) =>
      FLAPS.slice(1).map((flap) =>
        this.artOf({ name, state: 'chase', facing, stirring: false }, flap, false),
      ),
    );
  }

  show(sight: GhostSight, ticks: number, flashing: boolean, calm: boolean): void {
    this.setAngle(sight.stirring && !calm ? 12 * Math.sin(ticks / 2) : 0);
    this.setArt(this.artOf(sight, FLAPS[Math.floor(ticks / TICKS_PER_FLAP) % FLAPS.length] ?? 0, flashing));
  }

  private artOf(
    { name, state, facing, stirring }: Pick<GhostSight, 'name' | 'state' | 'facing' | 'stirring'>,
    flap: number,
    flashing: boolean,
  ): Art {
    const { guise } = this;
    const art = (pose: string, draw: () => Drawing): Art =>
      cellArt(`${name} ${state} ${pose}`, this.cell, 1.9, draw);
    if (state === 'asleep') return art(`${stirring}`, () => (stirring ? startled : sleeping)(guise));
    if (state === 'eaten') return art(facing, () => eyes(guise, STEP[facing]));
    if (state === 'chase') return art(`${facing} ${flap}`, () => chasing(guise, flap, STEP[facing]));
    return art(`${flashing} ${flap}`, () => frightened(guise, flap, flashing));
  }
}
