import { dealt } from '../../kits';

export const WATCH = 'taquin?watch=kept';

/** The records in which this game is kept, a third of a second to each move. `moves` is given the dealt rules. */
export function keptGame(deal, moves) {
  const session = dealt('taquin', { seed: 'a', ...deal });
  for (const move of moves(session.rules)) {
    session.advance(20);
    session.follow(move);
  }
  const { log, elapsed } = session.save;
  const game = { deal: session.save.deal, log, elapsed };
  return { 'replays/taquin': { version: 2, data: [{ id: 'kept', endedAt: 1, standing: [], game }] } };
}
