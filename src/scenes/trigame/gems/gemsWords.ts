import type { Choice } from '../../../logic/trigame/gems/Choice';
import type { Gems } from '../../../logic/trigame/gems/Gems';
import { GEMS, LADDER, type Gem } from '../../../logic/trigame/shapes';
import type { TriGameWords } from '../../../text/trigame/en';

/** The latest new gem, and the move that made it. */
export interface News {
  gem: Gem;
  moves: number;
}

/** For how many moves the Mouse goes on talking of a new gem. */
const NEWS_MOVES = 4;

export function promptFor(
  rules: Gems,
  choice: Choice | undefined,
  news: News | undefined,
  isNewcomer: boolean,
  { gems, shapes, joinAdvice }: TriGameWords,
): string | undefined {
  const { moves, rescues } = rules.state;
  if (rules.outcome) return undefined;
  if (choice) return choice.turn ? gems.turnOn : gems.choose;
  if (rules.isBlocked) return gems.blocked;
  if (isNewcomer) return moves > 0 ? joinAdvice : undefined;
  if (rules.rung < 2) return gems.opening;
  if (!news || moves < news.moves || moves >= news.moves + NEWS_MOVES) return undefined;
  return news.gem === GEMS[0] && rescues > 0 ? gems.earned : gems.newGem(shapes[news.gem]);
}

/** The next gem to aim for, and then the best so far. */
export function ladderInWords(rung: number, { gems, shapes }: TriGameWords): string {
  const [best, aim] = [LADDER[rung - 1], LADDER[rung]];
  return [aim && gems.rung(shapes[aim], rung + 1), best && gems.best(shapes[best])]
    .filter(Boolean)
    .join('. ');
}

/** The triangle under the cursor, as it would be after any turn on show. */
export function choiceInWords(
  rules: Gems,
  { cursor, turn }: Choice,
  [row, column]: [number, number],
  { gems, shapes }: TriGameWords,
): string {
  const { grid } = turn ? rules.after(turn) : rules;
  const place = gems.place(shapes[grid.cells[cursor]?.shape ?? 'TL'], row, column);
  return grid.pairs.flat().includes(cursor) ? `${place}. ${gems.wouldJoin}` : place;
}
