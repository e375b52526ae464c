import type { GameRequest } from '../../logic/catalogue/route';
import type { GameInfo } from '../core/GameInfo';

/** The addresses of a Journey's pictures. */
export interface Scenery {
  /** The host's sheet of poses. */
  host: string;
  /** Each is drawn round its trail in `trails.ts`. */
  chapters: { tall: string; wide: string }[];
}

export interface MapModel {
  game: GameInfo;
  scenery: Scenery | undefined;
  /** To this game or, with no request, to the menu. */
  go: (request?: Partial<GameRequest>) => void;
}
