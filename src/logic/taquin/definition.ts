import type { GameDefinition } from '../core/GameDefinition';
import { DAILY } from '../daily/day';
import { JOURNEY } from '../journey/levels';
import { belongsIn } from './layout';
import type { Level } from './level';
import { withoutPhoto } from './pictureChoice';
import { Taquin, TaquinMoveSchema, TaquinSchema } from './Taquin';
import { GAP } from './tiles';

export interface TaquinContent {
  level?: Level | undefined;
}

export const definition: GameDefinition<Taquin, TaquinContent> = {
  state: TaquinSchema,
  move: TaquinMoveSchema,
  deal: (deal, { level }) => Taquin.deal(deal, level),
  open: (state) => new Taquin(state),
  canUndo: (rules) => !rules.awaitsShuffle,
  progress({ state, layout, awaitsShuffle }) {
    const tiles = awaitsShuffle ? state.start : state.tiles;
    const placed = tiles.filter((tile, cell) => tile !== GAP && belongsIn(layout, tile, cell));
    return { count: placed.length - layout.pins.length, of: tiles.length - 1 - layout.pins.length };
  },
  withoutPhoto,
  decidedBy({ mode }, outcome) {
    if (outcome === 'lost') return [];
    // Where the tag shows a clock, the race is against it.
    return mode === JOURNEY || mode === DAILY ? ['moves', 'time'] : ['time', 'moves'];
  },
};
