import { advise } from '../../logic/trigame/puzzle/advise';
import type { PuzzleState } from '../../logic/trigame/puzzle/Puzzle';

export type Advice = ReturnType<typeof advise>;

/** The search is short enough to be a single slice. */
export const advice = (state: PuzzleState): Iterator<void, Advice> => ({
  next: () => ({ done: true, value: advise(state) }),
});
