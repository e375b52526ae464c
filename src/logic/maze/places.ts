import { DIRECTIONS } from '../geometry/direction';
import { cheapest, squaredDistance, type Grid } from './Grid';
import { NESTS, PIECES, TERRAIN } from './pieces';

const SMALLEST_HOUSE = 3;
const LARGEST_HOUSE = 30;
/** How many empty cells near the middle are tried as part of an unmarked house. */
const HOUSE_TRIES = 30;
/** Steps between an unmarked start and the ghosts, where the maze is large enough. */
const HEAD_START = 6;

/** A room without coins. Where a maze has none, the house is just its `home` cell. */
export interface House {
  /** Where eyes revive. */
  home: number;
  /** Closed to the hero, the doors included. Ghosts start in the first of these cells. */
  room: number[];
  /** A wide door counts once for each of its cells. */
  doors: number[];
  /** The corridor cell in front of the first door. */
  porch: number;
}

const isBare = (grid: Grid, cell: number): boolean => /[ G1-4]/.test(grid.cells.charAt(cell));

/** A room of any shape that has one narrow door. */
function closetAround(grid: Grid, home: number, floorSize: number): House | undefined {
  const porches = [...grid.stepsFrom(home, [], LARGEST_HOUSE).keys()].slice(1);
  // Farthest first, so that the whole room is found and not an alcove of it.
  for (const porch of porches.reverse()) {
    const room = [...grid.stepsFrom(home, [porch], LARGEST_HOUSE).keys()];
    const [door, otherDoor] = grid.neighbours(porch).filter((cell) => room.includes(cell));
    const fits = room.length >= SMALLEST_HOUSE && room.length <= Math.min(LARGEST_HOUSE, floorSize - 2);
    const bare = room.every((cell) => isBare(grid, cell));
    if (fits && bare && door !== undefined && otherDoor === undefined && grid.cells[porch] !== 'P')
      return { home, room, doors: [door], porch };
  }
  return undefined;
}

/** The house whose inside is these cells of a rectangle, if its walls have several cells of door. */
function hallOf(grid: Grid, home: number, inside: number[], floorSize: number): House | undefined {
  const doors: number[] = [];
  const porches: number[] = [];
  for (const way of DIRECTIONS) {
    const side = inside.filter((cell) => !inside.includes(grid.beside(cell, way)));
    const open = side.filter((cell) => grid.isOpen(cell, way));
    // A corridor has a side with no wall, or is one cell thick and turns off at its very end.
    const turnsOff =
      side.length === inside.length && open.every((cell) => cell === side[0] || cell === side.at(-1));
    if (open.length === side.length || (open.length > 0 && turnsOff)) return undefined;
    for (const cell of open) {
      const door = grid.beside(cell, way);
      if (!isBare(grid, door) || !grid.isOpen(door, way)) return undefined;
      doors.push(door);
      porches.push(grid.beside(door, way));
    }
  }
  const porch = porches.find((cell) => grid.cells[cell] !== 'P');
  const room = [...inside, ...doors];
  // Shutting the doors must cut no corridor off.
  return porch !== undefined &&
    doors.length > 1 &&
    grid.stepsFrom(porch, doors).size + room.length === floorSize
    ? { home, room, doors, porch }
    : undefined;
}

/** A rectangular room with a brick at each corner, and a wide door or several. */
function hallAround(grid: Grid, home: number, floorSize: number): House | undefined {
  const near = [...grid.stepsFrom(home, [], 2 * LARGEST_HOUSE).keys()].filter((cell) => isBare(grid, cell));
  const points = near.map((cell) => grid.point(cell));
  const isBrick = (x: number, y: number): boolean => grid.rows[y]?.[x] === 'B';
  for (const from of points.filter(({ x, y }) => isBrick(x - 1, y - 1))) {
    for (const to of points.filter(({ x, y }) => isBrick(x + 1, y + 1))) {
      if (!isBrick(from.x - 1, to.y + 1) || !isBrick(to.x + 1, from.y - 1)) continue;
      const inside: number[] = [];
      for (let y = from.y; y <= to.y; y++)
        for (let x = from.x; x <= to.x; x++) inside.push(y * grid.width + x);
      const fits = inside.includes(home) && inside.every((cell) => near.includes(cell));
      const hall = fits && hallOf(grid, home, inside, floorSize);
      if (hall) return hall;
    }
  }
  return undefined;
}

/** Of `cells`, those that are at least a head start from `origin`, or else the farthest. */
function awayFrom(grid: Grid, origin: number, cells: number[]): number[] {
  const steps = grid.stepsFrom(origin);
  const distance = (cell: number): number => steps.get(cell) ?? 0;
  const enough = Math.min(HEAD_START, Math.max(...cells.map(distance)));
  return cells.filter((cell) => distance(cell) >= enough);
}

/** The room round a `G`, or without one an empty room near the middle; else a cell away from `P`. Nests need none. */
export function chooseHouse(grid: Grid, floor: number[]): House {
  const middle = { x: (grid.width - 1) / 2, y: (grid.height - 1) / 2 };
  const offCentre = (cell: number): number => squaredDistance(grid.point(cell), middle);
  const marks = floor.filter((cell) => grid.cells[cell] === 'G');
  const [nest] = grid.cellsWith(...Object.values(NESTS));
  if (marks.length === 0 && nest !== undefined) return { home: nest, room: [], doors: [], porch: nest };
  const homes = (marks.length > 0 ? marks : floor.filter((cell) => isBare(grid, cell)))
    .sort((a, b) => offCentre(a) - offCentre(b))
    .slice(0, HOUSE_TRIES);
  const first = (around: typeof hallAround, cells: number[]): House | undefined =>
    cells.reduce<House | undefined>((found, cell) => found ?? around(grid, cell, floor.length), undefined);

  // A closet may be only the end of a hall, and a mark may stand in a hall's doorway.
  const closet = first(closetAround, homes);
  const tries = closet ? [closet.home] : homes.flatMap((cell) => [cell, ...grid.neighbours(cell)]);
  const house = first(hallAround, tries) ?? closet;
  if (house) return house;

  const [start] = grid.cellsWith('P');
  const places =
    marks.length > 0 ? marks : floor.filter((cell) => !TERRAIN.includes(grid.cells.charAt(cell)));
  const home = cheapest(start === undefined ? places : awayFrom(grid, start, places), offCentre);
  return { home, room: [], doors: [], porch: home };
}

/** The cell of `P`; else one below the middle, away from the ghosts, from which Left or Right leads on. */
export function chooseStart(grid: Grid, floor: number[], { room, porch }: House): number {
  const [mark] = grid.cellsWith('P');
  if (mark !== undefined) return mark;

  const ideal = { x: (grid.width - 1) / 2, y: (grid.height - 1) * 0.75 };
  const corridors = floor.filter((cell) => !room.includes(cell) && !PIECES.includes(grid.cells.charAt(cell)));
  return cheapest(awayFrom(grid, porch, corridors), (cell) => {
    const hemmedIn = !grid.isOpen(cell, 'left') && !grid.isOpen(cell, 'right');
    const fault = (hemmedIn ? 1000 : 0) + (grid.cells[cell] === 'T' ? 500 : 0);
    return squaredDistance(grid.point(cell), ideal) + fault + (grid.cells[cell] === 'C' ? 4 : 0);
  });
}
