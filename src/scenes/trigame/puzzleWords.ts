// A puzzle as the Mouse and a screen reader tell it.
import { joinsLeft } from '../../logic/trigame/puzzle/aim';
import { fixturesOf } from '../../logic/trigame/puzzle/fixtures';
import type { Puzzle, PuzzleEvent, PuzzleState } from '../../logic/trigame/puzzle/Puzzle';
import type { TriGameWords } from '../../text/trigame/en';

/** A line for each kind of fixture, which the player may never have met. A newcomer hears the aim first. */
export function dailyLine(
  { score }: Puzzle,
  start: PuzzleState,
  isNewcomer: boolean,
  words: TriGameWords,
): string {
  const ideas = fixturesOf(start).map((fixture) => words.puzzle.ideas[fixture]);
  return (isNewcomer && score === 0) || ideas.length === 0 ? words.daily : ideas.join(' ');
}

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
