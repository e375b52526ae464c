import { centreOf } from '../../logic/geometry/Area';
import { tones } from '../../palette';
import { ArtImage } from '../ArtImage';
import type { Board } from '../Board';
import { AnagramBoard } from './AnagramBoard';
import { HuntBoard } from './hunt/HuntBoard';
import { letterArt } from './letterArt';

/** For a Review: a word that was not played, in yellow, on an empty shelf. Returns its tiles. */
export function showOnShelf(board: Board, word: string): ArtImage[] {
  const shelf =
    board instanceof AnagramBoard ? board.layout : board instanceof HuntBoard ? board.shelf : undefined;
  return (shelf?.slots ?? []).slice(0, word.length).map((slot, index) => {
    const { x, y } = centreOf(slot);
    const face = letterArt(word.charAt(index), slot.width, slot.height, tones.yellow);
    return new ArtImage(board, x, y, face).setDepth(4);
  });
}
