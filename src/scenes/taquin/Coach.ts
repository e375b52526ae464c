import { onAbort } from '../../logic/helpers/signals';
import { Plan } from '../../logic/taquin/Plan';
import type { TaquinState } from '../../logic/taquin/Taquin';
import { solvesOptimally } from '../../logic/taquin/tiles';
import type { WorkerClient } from '../../platform/worker/WorkerClient';
import type { Question } from './search';

export type Solver = WorkerClient<Question, number[]>;

/** After this long, a good move now is better than the best move later. */
const PATIENCE_MILLISECONDS = 900;

/** Finds one play's par and hints in the background. */
export class Coach {
  par: number | undefined;
  thinking = false;
  private plan: Plan | undefined;
  private timer = 0;

  constructor(
    private readonly solver: Solver,
    signal: AbortSignal,
  ) {
    onAbort(signal, () => {
      this.cancelAdvice();
      solver.cancel('par');
    });
  }

  study({ start, columns }: TaquinState, onPar: () => void): void {
    if (!solvesOptimally(columns, start.length / columns)) return;
    this.solver.ask('par', { tiles: start, columns }, (solution) => {
      this.par = solution.length;
      this.plan ??= new Plan(start, solution);
      onPar();
    });
  }

  /** Gives the next tile to slide, at once if the player has kept to the plan. */
  advise({ tiles: current, columns }: TaquinState, onTile: (tile: number) => void): void {
    const tiles = [...current];
    const follow = (solution?: number[]): void => {
      this.cancelAdvice();
      if (solution) this.plan = new Plan(tiles, solution);
      const tile = this.plan?.nextTile(tiles);
      if (tile !== undefined) onTile(tile);
    };
    if (this.plan?.nextTile(tiles) !== undefined) follow();
    else if (!this.thinking) {
      this.thinking = true;
      this.solver.ask('hint', { tiles, columns }, follow);
      const settle = (): void => this.solver.ask('hint', { tiles, columns, quick: true }, follow);
      this.timer = window.setTimeout(settle, PATIENCE_MILLISECONDS);
    }
  }

  cancelAdvice(): void {
    this.thinking = false;
    clearTimeout(this.timer);
    this.solver.cancel('hint');
  }
}
