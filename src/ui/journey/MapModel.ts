import type { GameRequest } from '../../logic/catalogue/route';
import type { IconName } from '../controls/Icon';
import type { GameInfo } from '../core/GameInfo';
import type { Ui } from '../core/Ui';

/** The addresses of a Journey's pictures. */
export interface Scenery {
  /** The host's sheet of poses. */
  host: string;
  /** Each is drawn round its trail in `trails.ts`. */
  chapters: { tall: string; wide: string }[];
}

/** A game's own button on its map, such as an album. */
export type MapKnob = (ui: Ui, go: MapModel['go']) => { label: string; icon: IconName; run: () => void };

export interface MapModel {
  game: GameInfo;
  scenery: Scenery | undefined;
  knob: MapKnob | undefined;
  /** To this game or, with no request, to the menu. */
  go: (request?: Partial<GameRequest>) => void;
}
