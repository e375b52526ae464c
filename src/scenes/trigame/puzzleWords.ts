// A puzzle as a screen reader tells it.
import { joinsLeft } from '../../logic/trigame/puzzle/aim';
import type { Puzzle, PuzzleEvent } from '../../logic/trigame/puzzle/Puzzle';
import type { TriGameWords } from '../../text/trigame/en';

/** `content` names the cell's piece, or says that it is empty. */
export function cellInWords(
  { grid, state }: Puzzle,
  cell: number,
  content: string,
  { puzzle }: TriGameWords,
): string {
  if (grid.rocks.includes(cell)) return puzzle.rock;
  if (grid.ice.includes(cell)) return `${content}, ${puzzle.inIce}`;
  if (state.turntables.includes(cell)) return `${content}, ${puzzle.turntable}`;
  return cell === state.entry && state.queue.length > 0 ? `${content}, ${puzzle.entry}` : content;
}

/** `placeOf` gives a cell's row and column. */
export function moveInWords(
  { state }: Puzzle,
  events: PuzzleEvent[],
  placeOf: (cell: number) => [number, number],
  { puzzle, shapes, appeared }: TriGameWords,
): string[] {
  const sentences = events.flatMap((event) => {
    if (event.type === 'joined' || event.type === 'appeared')
      return appeared(shapes[event.piece.shape], ...placeOf(event.cell));
    if (event.type === 'turned') return puzzle.turned(shapes[event.piece.shape], ...placeOf(event.cell));
    return event.type === 'thawed' || event.type === 'blocked' ? puzzle[event.type] : [];
  });
  return [...sentences, puzzle.standing(state.moves, joinsLeft(state))];
}
