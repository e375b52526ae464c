import mazeBoard from '../../../assets/maze/board.txt';
import type { CoinChase } from '../../logic/maze/CoinChase';
import { definition } from '../../logic/maze/definition';
import { EditMaze } from '../../ui/maze/EditMaze';
import { PickSpeed } from '../../ui/maze/PickSpeed';
import type { SetUp } from '../../ui/screens/SetUpScreen';
import type { LoadContext, LoadedGame } from '../LoadedGame';
import { loadMap } from '../loadMap';
import { MazeScene } from './MazeScene';

export async function load({ services, progress }: LoadContext): Promise<LoadedGame<CoinChase, string>> {
  const classicBoard = await loadMap(services.stage.game, mazeBoard, progress);
  const setUps: Partial<Record<string, SetUp>> = {
    practice: PickSpeed,
    custom: (props) => <EditMaze {...props} example={classicBoard} />,
  };
  return {
    definition,
    contentFor: () => classicBoard,
    createScene: (controls) => new MazeScene(services, controls),
    setUpFor: (mode) => setUps[mode],
  };
}
