import type { LoadContext, GameCode } from './GameCode';
import type { WordLoaders } from '../text/GameText';
import type { GameInfo } from '../ui/core/GameInfo';

/** How a game declares itself: what the menu shows of it, and how to import the rest. Node can load one too. */
export interface Manifest extends GameInfo {
  /** The addresses of text files for BootScene to preload. */
  maps?: readonly string[];
  words: WordLoaders;
  code(): Promise<{ load: (context: LoadContext) => GameCode | Promise<GameCode> }>;
}
