import type { Direction } from '../../logic/geometry/direction';
import { foresee, HINT_DEPTH } from '../../logic/trigame/gems/foresee';
import { Gems, type GemsState } from '../../logic/trigame/gems/Gems';
import { hint } from '../../logic/trigame/hint';
import { TriGame, type TriGameState } from '../../logic/trigame/TriGame';

/** The search is short enough to be a single slice. */
export const search = (state: TriGameState | GemsState): Iterator<void, Direction | undefined> => ({
  next: () => ({
    done: true,
    value: 'bag' in state ? foresee(new Gems(state), HINT_DEPTH)?.direction : hint(new TriGame(state)),
  }),
});
