import { paintMaze, paintSample } from '../../../objects/maze/editor/painter';
import { lookCalled } from '../../../objects/maze/looks';
import type { Painter } from '../../../ui/maze/editor/Painter';

/** Lends the board's art to the editor, since the UI may not import it. */
export const painter: Painter = {
  maze: (context, look, rows, doors) => paintMaze(context, lookCalled(look), rows, doors),
  piece: (context, look, mark) => paintSample(context, lookCalled(look), mark),
};
