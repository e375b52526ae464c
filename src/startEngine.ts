// The second half of main.ts: Phaser, and all else that only a game needs. It is a chunk of its own.
import { GameOpener } from './app/GameOpener';
import type { HomeServices } from './app/Services';
import { followMotionSetting } from './platform/page/followMotionSetting';
import { BootScene } from './scenes/BootScene';
import { MenuScene } from './scenes/MenuScene';
import { Stage } from './scenes/Stage';
import { PlayScreens } from './ui/screens/PlayScreens';

let started: Promise<GameOpener> | undefined;

/** However often it is called, there is one engine. */
export const startEngine = (home: HomeServices, parent: HTMLElement): Promise<GameOpener> =>
  (started ??= start(home, parent));

async function start(home: HomeServices, parent: HTMLElement): Promise<GameOpener> {
  const { games, hud, pause, preferences, screens, sound } = home;
  const stage = new Stage(parent);
  const menuScene = new MenuScene({ stage, hud });
  stage.game.scene.add('menu', menuScene, true);
  stage.onLost.add(() => pause.set('blank', true));
  stage.onRestored.add(() => pause.set('blank', false));
  followMotionSetting(preferences, (reduced) => (stage.reducedMotion = reduced));

  await stage.ready;
  const maps = games.flatMap((game) => game.maps ?? []);
  await new BootScene(sound, maps).run(stage.game.scene, new AbortController().signal);
  return new GameOpener({ ...home, stage, menuScene, playScreens: new PlayScreens(screens, home) });
}
