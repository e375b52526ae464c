/** What each of a text's characters stands for, as a character of `board.txt`. */
export type Notation = Map<string, string>;

/** Whether few enough to be the doors of a house. More of them are walls. */
const MOST_DOORS = 4;
const OTHER_WALLS = /[#%XW|+/\\\u2500-\u259F■]/;

/**
 * Mazes from elsewhere name no notation, so it is told from their characters, which are given in capitals.
 * Walls and coins are judged apart, since people mix notations. What is left out of the result is unknown.
 */
export function notationOf(text: string): Notation {
  const count = (marks: RegExp | string): number => text.split(marks).length - 1;
  // Elsewhere B and C are often ghosts, and T a tunnel, so each is ours only where it is the usual wall or coin.
  const starWalls = /^\s*\*{3}/.test(text);
  const ourWalls = !starWalls && count('B') >= count(OTHER_WALLS);
  const ourCoins = count('C') >= count(/[.·•]/);
  const meanings: [RegExp | false, string][] = [
    [ourWalls ? /B/ : OTHER_WALLS, 'B'],
    [starWalls && /\*/, 'B'],
    [ourCoins ? /C/ : /[.·•]/, 'C'],
    [ourCoins && /T/, 'T'],
    [/P/, 'P'],
    [/G/, 'G'],
  ];
  if (!ourWalls || !ourCoins) {
    meanings.push(
      [count(/[-=]/) > MOST_DOORS && (count('-') > count('=') ? /-/ : /=/), 'B'],
      [!text.includes('P') && count('@') === 1 && /@/, 'P'],
      [/[O*@●]/, 'T'],
      [/[S<>]/, 'P'],
      [/[HM1-4]/, 'G'],
      [/[-=D_]/, ' '],
    );
  }
  const notation: Notation = new Map();
  for (const character of new Set(text)) {
    const meaning = meanings.find(([marks]) => marks && marks.test(character));
    if (meaning) notation.set(character, meaning[1]);
  }
  return notation;
}
