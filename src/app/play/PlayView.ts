import type { Listeners } from '../../logic/helpers/Listeners';
import type { GameScene } from '../../scenes/GameScene';
import type { PlayControls } from '../../scenes/PlayControls';
import type { GameInfo } from '../../ui/core/GameInfo';
import type { ResultsModel } from '../../ui/dialogs/Results';
import type { HudFrame } from '../../ui/hud/HudModel';
import type { Origin } from '../origins/Origin';

/** What the parts of a `Play`, such as its HUD and its input, can see and ask of it. */
export interface PlayView extends PlayControls {
  readonly game: GameInfo;
  readonly mode: string;
  readonly origin: Origin;
  readonly scene: GameScene;
  readonly results: ResultsModel | undefined;
  readonly back: HudFrame['back'];
  readonly waitingPrompt: string | undefined;
  readonly celebrates: boolean;
  readonly covered: boolean;
  readonly takesInput: boolean;
  readonly onResultsWanted: Listeners;
  newGame(mode: string): void;
}
