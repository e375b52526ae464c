import mazeBoard from '../../assets/maze/board.txt';
import type { CoinChase } from '../logic/maze/CoinChase';
import { definition } from '../logic/maze/definition';
import { isWhole } from '../logic/maze/isWhole';
import { EditMaze } from '../ui/maze/EditMaze';
import { PickSpeed } from '../ui/maze/PickSpeed';
import type { SetUp } from '../ui/screens/SetUpScreen';
import type { LoadContext, GameCode } from './GameCode';
import { loadMap } from '../scenes/loadMap';
import { MazeScene } from '../scenes/maze/MazeScene';
import { cabinetSounds, gardenSounds } from '../scenes/maze/sounds';
import '../ui/maze/world.css';

export async function load({ services, ...watch }: LoadContext): Promise<GameCode<CoinChase, string>> {
  const classicBoard = await loadMap(services.stage.game, mazeBoard, watch, isWhole);
  const setUps: Partial<Record<string, SetUp>> = {
    practice: PickSpeed,
    custom: (props) => <EditMaze {...props} example={classicBoard} />,
  };
  return {
    definition,
    contentFor: () => classicBoard,
    createScene: (controls) => new MazeScene(services, controls),
    soundsFor: (look) => (look === 'classic' ? cabinetSounds : gardenSounds),
    setUpFor: (mode) => setUps[mode],
  };
}
