import { Plan } from '../../logic/taquin/Plan';
import type { TaquinState } from '../../logic/taquin/Taquin';
import { solvesOptimally } from '../../logic/taquin/tiles';
import { Thinker } from '../Thinker';
import { think } from './think';

/** After this long, a good move now is better than the best move later. */
const PATIENCE_MILLISECONDS = 900;

/** Finds par and hints in the background. */
export class Coach {
  par: number | undefined;
  thinking = false;
  private plan: Plan | undefined;
  private timer = 0;
  private readonly thinker = new Thinker(
    () => new Worker(/* webpackChunkName: "taquin-worker" */ new URL('./worker.ts', import.meta.url)),
    think,
  );

  /** Forgets the last board. */
  study({ start, columns }: TaquinState, onPar: () => void): void {
    this.stop();
    this.par = this.plan = undefined;
    if (!solvesOptimally(columns, start.length / columns)) return;
    this.thinker.ask('par', { tiles: start, columns }, (solution) => {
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
      this.thinker.ask('hint', { tiles, columns }, follow);
      const settle = (): void => this.thinker.ask('hint', { tiles, columns, quick: true }, follow);
      this.timer = window.setTimeout(settle, PATIENCE_MILLISECONDS);
    }
  }

  cancelAdvice(): void {
    this.thinking = false;
    clearTimeout(this.timer);
    this.thinker.cancel('hint');
  }

  stop(): void {
    this.cancelAdvice();
    this.thinker.cancel('par');
  }

  dispose(): void {
    this.stop();
    this.thinker.dispose();
  }
}
