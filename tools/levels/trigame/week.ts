/** What a day of the week asks of its puzzles. */
interface Weekday {
  name: string;
  par: { least: number; most: number };
  /** The share of its tries that the fallible player should win. */
  wins: number;
  /** Each is the board's side, what goes on it, and any queue's length. */
  recipes: [side: number, cells: string, queue?: number][];
}

/** One idea a day, in the Journey's order, and two at the weekend: no more can be explained in a line or two. */
export const WEEK: Weekday[] = [
  {
    name: 'Monday',
    par: { least: 5, most: 5 },
    wins: 1,
    recipes: [
      [4, 'T T T T Y'],
      [4, 'T T T T Y Y'],
      [4, 'T T T T R'],
      [4, 'T T T T T T'],
    ],
  },
  {
    name: 'Tuesday',
    par: { least: 5, most: 6 },
    wins: 0.97,
    recipes: [
      [4, 'X X T T T T'],
      [4, 'X X T T Y'],
      [5, 'X X T T T T Y'],
      [5, 'X X X T T T T'],
    ],
  },
  {
    name: 'Wednesday',
    par: { least: 6, most: 6 },
    wins: 0.92,
    recipes: [
      [5, '@ @ T T T T'],
      [4, '@ @ T T Y'],
      [4, '@ @ T T T T'],
      [3, '@ T T T T'],
    ],
  },
  {
    name: 'Thursday',
    par: { least: 6, most: 7 },
    wins: 0.87,
    recipes: [
      [4, '*T *T T T'],
      [4, '*T T T T Y'],
      [4, '*Y *Y T T T T'],
      [5, '*T *T T T T T'],
    ],
  },
  {
    name: 'Friday',
    par: { least: 7, most: 7 },
    wins: 0.8,
    recipes: [
      [3, '+ T T', 4],
      [4, '+ T T', 4],
      [4, '+ T T T T', 2],
      [4, '+ T T T Y', 3],
    ],
  },
  {
    name: 'Saturday',
    par: { least: 8, most: 8 },
    wins: 0.65,
    recipes: [
      [4, '@ @ X T T T T'],
      [5, '*T *T X X T T'],
      [4, '+ X X T T', 4],
      [4, '*T *T @ T T'],
    ],
  },
  {
    name: 'Sunday',
    par: { least: 9, most: 10 },
    wins: 0.45,
    recipes: [
      [4, '@ @ X T T T T'],
      [5, '*T *T X X T T T T'],
      [4, '+ *T T T', 3],
      [4, '+ @ T T', 2],
    ],
  },
];
