import type { GameSpec } from '../../../logic/catalogue/GameSpec';
import { boardsOf, isTimed } from '../../../logic/leaderboards/boards';
import type { About } from '../../../text/GameText';

/** What the form for a new leaderboard asks for, in Yandex's console. Its decimal places stay at 0. */
export interface BoardToMake {
  /** The technical name. */
  name: string;
  title: string;
  type: 'numeric' | 'time';
  sortOrder: 'descending' | 'ascending';
}

/** `aboutOf` gives a game's text as the portal has it, in the language that the titles are to be in. */
export function boardsToMake<Game extends Pick<GameSpec, 'id' | 'modes'>>(
  games: readonly Game[],
  aboutOf: (game: Game) => Pick<About, 'title' | 'modes'>,
): BoardToMake[] {
  return games.flatMap((game) => {
    const { title, modes } = aboutOf(game);
    return boardsOf(game).map((board) => ({
      name: board.name,
      title: `${title}: ${modes[board.mode]?.name ?? board.mode}`,
      type: isTimed(board) ? 'time' : 'numeric',
      sortOrder: isTimed(board) ? 'ascending' : 'descending',
    }));
  });
}
