import type { Deal } from '../logic/core/Deal';
import type { GameDefinition } from '../logic/core/GameDefinition';
import type { GameSpec } from '../logic/catalogue/GameSpec';
import type { MoveOf, Rules } from '../logic/core/Rules';
import type { Progress } from '../platform/files/download';
import type { WorldSounds } from '../platform/sound/WorldSounds';
import type { MapKnob, Scenery } from '../ui/journey/MapModel';
import type { LazySetUp, SetUp } from '../ui/screens/SetUpScreen';
import type { GameScene, SceneServices } from '../scenes/GameScene';
import type { PlayControls } from '../scenes/PlayControls';
import type { Reviewer } from '../scenes/Reviewer';

/** What a game's `load` gives the flow. It serves one play after another, until the player leaves the game. */
export interface GameCode<Game extends Rules = Rules, Content = unknown> {
  definition: GameDefinition<Game, Content>;
  /** Throws a Problem for a bad parameter, or a failed download. */
  contentFor(deal: Deal): Content | Promise<Content>;
  late?: LateContent<Game, Content>;
  createScene(controls: PlayControls<Game, Content>): GameScene;
  /** What it adds to a replay, in a chunk of its own. */
  loadReviewer?(): Promise<Reviewer<Game, Content>>;
  /** Its own music and effects. Without them, it sounds as the menu does. */
  soundsFor?(look: string): WorldSounds;
  /** For the map, in a game that has a Journey. */
  scenery?: Scenery;
  mapKnob?: MapKnob;
  /** The mode's first screen, if it has one. */
  setUpFor?(mode: string): SetUp | LazySetUp | undefined;
  /** For a deal whose seed nobody has given: its parameters, where they depend on what was played before. */
  chooseParameters?(deal: Deal): Promise<Deal['parameters']>;
}

/** A large part of the content that a new game can begin without. It follows while the player thinks. */
export interface LateContent<Game extends Rules = Rules, Content = unknown> {
  /** In place of `contentFor`. */
  contentWithout(deal: Deal): Promise<Content>;
  isMissing(): boolean;
  load(progress: Progress): Promise<void>;
  /** Such a move waits for it, as does the clock. */
  isNeededFor(move: MoveOf<Game>): boolean;
}

export interface LoadContext {
  services: SceneServices;
  game: GameSpec;
  progress: Progress;
  /** Aborts when the player leaves the game. */
  signal: AbortSignal;
}
