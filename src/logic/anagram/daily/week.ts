/** From Monday to Sunday: the tiles of each rack, and the points for one, two and three stars. */
export const WEEK = [
  { tiles: [7, 7, 7], marks: [10, 14, 18] },
  { tiles: [7, 7, 8], marks: [10, 15, 19] },
  { tiles: [7, 8, 8], marks: [11, 15, 19] },
  { tiles: [7, 8, 9], marks: [11, 16, 20] },
  { tiles: [8, 8, 9], marks: [12, 16, 21] },
  { tiles: [8, 8, 9], marks: [12, 16, 21] },
  { tiles: [8, 9, 9], marks: [12, 16, 22] },
] as const;

/** How many weeks of key words there are. */
export const WEEKS = 56;
