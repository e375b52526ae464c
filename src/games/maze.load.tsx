import mazeBoard from '../../assets/maze/board.txt';
import { isDailyDeal } from '../logic/daily/day';
import type { CoinChase } from '../logic/maze/CoinChase';
import { definition, type MazeContent } from '../logic/maze/definition';
import { isWhole } from '../logic/maze/isWhole';
import { LevelSchema } from '../logic/maze/level';
import { loadLevel } from '../platform/files/loadLevel';
import { PickSpeed } from '../ui/maze/PickSpeed';
import type { LazySetUp, SetUp } from '../ui/screens/SetUpScreen';
import type { LoadContext, GameCode } from './GameCode';
import { loadMap } from '../scenes/loadMap';
import { LevelScene } from '../scenes/maze/LevelScene';
import { MazeScene } from '../scenes/maze/MazeScene';
import { RushScene } from '../scenes/maze/rush/RushScene';
import { scenery } from '../scenes/maze/scenery';
import { cabinetSounds, gardenSounds } from '../scenes/maze/sounds';
import '../ui/maze/world.css';

const LEVELS = new URL('../../assets/maze/levels.json', import.meta.url).href;

export async function load({
  services,
  game,
  ...watch
}: LoadContext): Promise<GameCode<CoinChase, MazeContent>> {
  const classicBoard = await loadMap(services.stage.game, mazeBoard, watch, isWhole);
  const setUps: Partial<Record<string, SetUp | LazySetUp>> = {
    practice: PickSpeed,
    custom: {
      async load() {
        const { openEditor } = await import(/* webpackChunkName: "maze-editor" */ './maze.editor');
        return openEditor(services.records, game, classicBoard);
      },
    },
  };
  return {
    definition,
    contentFor: async (deal) => ({
      board: classicBoard,
      level: isDailyDeal(deal)
        ? (await import(/* webpackChunkName: "maze-daily" */ '../logic/maze/daily/dailyLevel')).dailyLevel(
            deal.seed,
          )
        : await loadLevel(LEVELS, LevelSchema, deal, watch.signal),
    }),
    createScene: (controls) => {
      const { content, rules } = controls.session;
      const Scene = content.level ? LevelScene : rules.state.rush ? RushScene : MazeScene;
      return new Scene(services, controls);
    },
    loadReviewer: async () => (await import(/* webpackChunkName: "maze-review" */ './maze.review')).reviewer,
    soundsFor: (look) => (look === 'classic' ? cabinetSounds : gardenSounds),
    scenery,
    setUpFor: (mode) => setUps[mode],
  };
}
