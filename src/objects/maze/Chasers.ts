import type { Point } from '../../logic/geometry/direction';
import type { CoinChase } from '../../logic/maze/CoinChase';
import type { GhostSight } from '../../logic/maze/sights';
import { CHASER_NAMES, type ChaserName } from '../../logic/maze/targeting';
import type { Art } from '../Art';
import type { Board } from '../Board';
import { Blinky } from './Blinky';
import { Clyde } from './Clyde';
import { Echo } from './Echo';
import type { Figure } from './Figure';
import type { Ghost } from './Ghost';
import { Inky } from './Inky';
import type { MazeLook } from './MazeLook';
import { Pinky } from './Pinky';
import { PlanMarks } from './PlanMarks';
import { Sleeper } from './Sleeper';

const GHOSTS = { blinky: Blinky, pinky: Pinky, inky: Inky, clyde: Clyde, sleeper: Sleeper, echo: Echo };
const FLASH_TICKS = 12;
const NO_PLAN = { target: undefined, path: [] };

interface Chaser {
  name: ChaserName;
  ghost: Ghost;
  marks: PlanMarks;
}

/** Whichever chasers the state has, with their plans where those are shown. */
export class Chasers {
  private readonly all: Chaser[] = [];

  constructor(
    private readonly board: Board,
    private readonly look: MazeLook,
    private readonly cell: number,
    /** Where a plan's cell is on the screen. */
    private readonly place: (cell: Point) => Point,
  ) {}

  artToCome({ ghosts }: CoinChase): Art[] {
    return ghosts.flatMap(({ name }, index) => this.chaser(index, name).ghost.artToCome(name));
  }

  show(
    game: CoinChase,
    ticks: number,
    calm: boolean,
    move: (figure: Figure, sight: GhostSight) => void,
  ): void {
    const { phase, phaseProgress, fright, ghosts, state } = game;
    const flashing = fright.blinking && Math.floor(fright.ticksLeft / FLASH_TICKS) % 2 === 0;
    const isLive = phase === 'playing' || phase === 'ready';
    // After the last life they stay, so that the final board shows what happened.
    const leaving = isLive || state.lives === 0 ? 0 : Math.min(1, phaseProgress * 3);
    const plans = isLive ? game.shownPlans : [];
    this.dismiss(this.all.splice(ghosts.length));
    ghosts.forEach((sight, index) => {
      const { ghost, marks } = this.chaser(index, sight.name);
      const isSmall = sight.loitering || (sight.name === 'echo' && sight.state === 'asleep');
      ghost.show(sight, ticks, flashing, calm);
      move(ghost, sight);
      ghost.setAlpha(ghost.alpha * (1 - leaving)).setScale(ghost.scale * (isSmall ? 0.8 : 1));
      marks.show(plans[index] ?? NO_PLAN, this.place);
    });
  }

  private chaser(index: number, name: ChaserName): Chaser {
    const { board, look, cell } = this;
    const known = this.all[index];
    if (known?.name === name) return known;
    if (known) this.dismiss([known]);
    const ghost = new GHOSTS[name](board, look, cell);
    const marks = new PlanMarks(board, cell, ghost.guise.tone.face, CHASER_NAMES.indexOf(name));
    return (this.all[index] = { name, ghost, marks });
  }

  private dismiss(chasers: Chaser[]): void {
    for (const { ghost, marks } of chasers) {
      ghost.destroy();
      marks.destroy();
    }
  }
}
