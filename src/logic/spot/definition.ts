import type { GameDefinition } from '../core/GameDefinition';
import { DamagedSave } from '../core/Save';
import type { Change } from './picture';
import { Spot, SpotMoveSchema, SpotSchema } from './Spot';

/** The picture that `pictureOf` gives for the deal. */
export interface SpotContent {
  id: string;
  changes: readonly Change[];
}

export const definition: GameDefinition<Spot, SpotContent> = {
  state: SpotSchema,
  move: SpotMoveSchema,
  deal: (deal, { id, changes }) => Spot.deal(deal, id, changes),
  open(state, { id, changes }) {
    const isKnown = state.differences.every(({ change }) => changes.some((each) => each.id === change));
    if (state.picture !== id || !isKnown) throw new DamagedSave(`These are not the differences of ${id}`);
    return new Spot(state);
  },
  isForfeit: ({ state, found }) => state.gaveUp && found === 0,
  isHelp: ({ type }) => type === 'hint',
};
