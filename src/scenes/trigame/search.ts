import type { Direction } from '../../logic/geometry/direction';
import { hint } from '../../logic/trigame/hint';
import { TriGame, type TriGameState } from '../../logic/trigame/TriGame';

/** The search is short enough to be a single slice. */
export const search = (state: TriGameState): Iterator<void, Direction | undefined> => ({
  next: () => ({ done: true, value: hint(new TriGame(state)) }),
});
