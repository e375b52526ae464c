import { PIECES } from './pieces';

/** As many cells as the doors of a house can have. More dashes than this are walls. */
const MOST_DOORS = 4;
const WALLS = /[#%XW|+\u2500-\u259F]/;
const COINS = /[.·•]/;

/** The character of `board.txt` that a capital or a sign stands for, if any. */
type Notation = (character: string) => string | undefined;

/** A maze from elsewhere names no notation, so it is told from the text, which is given in capitals. */
export function notationOf(text: string): Notation {
  const count = (marks: RegExp): number => text.split(marks).length - 1;
  // Elsewhere B and C are often ghosts, and T a tunnel, so each is ours only where it is the usual wall or coin.
  const walls = count(/B/) < count(WALLS) && WALLS;
  const coins = count(/C/) < count(COINS) && COINS;
  // The first that fits is the meaning.
  const meanings: [RegExp | false, string][] = [
    [walls || /B/, 'B'],
    [coins || /C/, 'C'],
    [!coins && /T/, 'T'],
    [/P/, 'P'],
    [/G/, 'G'],
  ];
  if (walls || coins) {
    meanings.push(
      [count(/-/) > MOST_DOORS && /-/, 'B'],
      [count(/=/) > MOST_DOORS && /=/, 'B'],
      [count(/[P@]/) === 1 ? /[S<>@]/ : /[S<>]/, 'P'],
      [/[O*@●]/, 'T'],
      [/[HM1-4]/, 'G'],
      [/[-=D_]/, ' '],
    );
  }
  // Elsewhere the pieces' letters mean other things, so they are read only among our own walls and coins.
  const pieces = walls || coins ? [] : PIECES;
  return (character) =>
    pieces.includes(character) ? character : meanings.find(([marks]) => marks && marks.test(character))?.[1];
}
