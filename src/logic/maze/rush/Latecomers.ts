import { Ghosts } from '../Ghosts';
import type { Maze } from '../Maze';
import type { CoinChaseState, Ghost } from '../state';

/** How many halves have grown back when each leaves the house. The first is out from the start. */
const LEAVES_AFTER: Partial<Record<Ghost['name'], number>> = { pinky: 2, inky: 6, clyde: 12 };

/** All four at once would leave a beginner no trail to follow in so small a maze, so they come one by one. */
export class Latecomers extends Ghosts {
  private readonly grown: number;

  constructor(maze: Maze, state: CoinChaseState) {
    super(maze, state);
    this.grown = state.level - 1;
  }

  override isLoitering({ name }: Ghost): boolean {
    return this.grown < (LEAVES_AFTER[name] ?? 0);
  }
}
