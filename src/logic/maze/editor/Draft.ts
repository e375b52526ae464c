import { Problem, type Place } from '../../core/Problem';
import type { Point } from '../../geometry/direction';
import { cutOut, linesOf, type Cutting } from '../cutOut';
import type { Maze } from '../Maze';
import { parseMaze } from '../parseMaze';

/** Equally long, and in the characters of `board.txt`. */
export type Rows = readonly string[];

/** A maze's text, right or wrong, and all that can be made of it. */
export interface Draft {
  text: string;
  /** Absent where the text is no grid at all, which only the text view can mend. */
  cutting: Cutting | undefined;
  maze: Maze | Problem;
  /** The cell to blame. */
  fault: Point | undefined;
}

function attempt<Value>(read: () => Value): Value | Problem {
  try {
    return read();
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}

export function draftOf(written: string): Draft {
  // So that the text box and the messages count the same lines.
  const text = linesOf(written).join('\n');
  const cutting = attempt(() => cutOut(text));
  if (cutting instanceof Problem) return { text, cutting: undefined, maze: cutting, fault: undefined };
  const maze = attempt(() => parseMaze(text));
  // A lack of coins is no cell's fault.
  const isPlaced = maze instanceof Problem && 'line' in maze.details && maze.kind !== 'mazeNoCoins';
  return { text, cutting, maze, fault: isPlaced ? cellAt(maze.details as Place, cutting) : undefined };
}

function cellAt({ line, column }: Place, { place }: Cutting): Point {
  const y = line - place(0, 0).line;
  return { x: column - place(0, y).column, y };
}

/** Empty for a text that is no grid. Far quicker than a whole draft. */
export function rowsOf(text: string): Rows {
  const cutting = attempt(() => cutOut(text));
  return cutting instanceof Problem ? [] : cutting.rows;
}

/** The text of its `board.txt`: in our own notation, wherever it could be read. */
export function fileOf({ cutting, text }: Draft): string {
  return cutting ? `${cutting.rows.join('\n')}\n` : text;
}
