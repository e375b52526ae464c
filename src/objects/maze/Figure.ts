import { ArtImage } from '../ArtImage';
import type { Board } from '../Board';
import { Glide } from './Glide';
import type { MazeLook } from './MazeLook';

/** Someone who moves about the maze, and takes new art for each pose. */
export abstract class Figure extends ArtImage {
  readonly glide = new Glide();

  constructor(
    board: Board,
    protected readonly look: MazeLook,
    protected readonly cell: number,
  ) {
    super(board, 0, 0);
    this.setDepth(2);
  }
}
