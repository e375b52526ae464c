import type { Choice } from '../../../logic/trigame/gems/Choice';
import type { Gems } from '../../../logic/trigame/gems/Gems';
import type { Grid } from '../../../logic/trigame/Grid';
import { GEMS, isGem, LADDER, rungOf, type Gem, type ShapeName } from '../../../logic/trigame/shapes';
import type { TriGameWords } from '../../../text/trigame/en';
import type { Question } from '../../../ui/dialogs/Ask';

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

export function pieceInWords(shape: ShapeName, { gems, shapes }: TriGameWords): string {
  return isGem(shape) ? gems.rung(shapes[shape], rungOf(shape)) : shapes[shape];
}

export function gemTitle(gem: Gem, { shapes }: TriGameWords): string {
  return shapes[gem].replace(/^./, (letter) => letter.toUpperCase());
}

/** The triangle under the cursor, and whether it could join as it is shown. */
export function choiceInWords(
  grid: Grid,
  cursor: number,
  [row, column]: [number, number],
  words: TriGameWords,
): string {
  const { gems, shapes } = words;
  const piece = grid.cells[cursor];
  const place = gems.place(piece ? shapes[piece.shape] : '', row, column);
  return grid.pairs.flat().includes(cursor) ? `${place}. ${gems.wouldJoin}` : place;
}

export function helpQuestion({ gems }: TriGameWords): ReturnType<Question> {
  return { title: gems.helpQuestion, message: gems.helpWarning, yes: gems.takeHelp, no: gems.cancel };
}
