import mazeBoard from '../../assets/maze/board.txt';
import type { CoinChase } from '../logic/maze/CoinChase';
import { definition, type MazeContent } from '../logic/maze/definition';
import { isWhole } from '../logic/maze/isWhole';
import { LevelSchema } from '../logic/maze/level';
import { loadLevel } from '../platform/files/loadLevel';
import { EditMaze } from '../ui/maze/EditMaze';
import { PickSpeed } from '../ui/maze/PickSpeed';
import type { SetUp } from '../ui/screens/SetUpScreen';
import type { LoadContext, GameCode } from './GameCode';
import { loadMap } from '../scenes/loadMap';
import { LevelScene } from '../scenes/maze/LevelScene';
import { MazeScene } from '../scenes/maze/MazeScene';
import { cabinetSounds, gardenSounds } from '../scenes/maze/sounds';
import '../ui/maze/world.css';

const LEVELS = new URL('../../assets/maze/levels.json', import.meta.url).href;

export async function load({ services, ...watch }: LoadContext): Promise<GameCode<CoinChase, MazeContent>> {
  const classicBoard = await loadMap(services.stage.game, mazeBoard, watch, isWhole);
  const setUps: Partial<Record<string, SetUp>> = {
    practice: PickSpeed,
    custom: (props) => <EditMaze {...props} example={classicBoard} />,
  };
  return {
    definition,
    contentFor: async (deal) => ({
      board: classicBoard,
      level: await loadLevel(LEVELS, LevelSchema, deal, watch.signal),
    }),
    createScene: (controls) =>
      new (controls.session.content.level ? LevelScene : MazeScene)(services, controls),
    soundsFor: (look) => (look === 'classic' ? cabinetSounds : gardenSounds),
    setUpFor: (mode) => setUps[mode],
  };
}
