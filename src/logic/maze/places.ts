import { cheapest, squaredDistance, type Grid } from './Grid';

const SMALLEST_HOUSE = 3;
const LARGEST_HOUSE = 30;
/** How many empty cells near the middle are tried as part of an unmarked house. */
const HOUSE_TRIES = 30;
/** Steps between an unmarked start and the ghosts, where the maze is large enough. */
const HEAD_START = 6;

/** A room without coins and with one door. Where a maze has none, the house is just its `home` cell. */
export interface House {
  /** Where eyes revive. */
  home: number;
  /** Closed to the hero. Nearest to `home` first, the door included. */
  room: number[];
  door?: number;
  /** The corridor cell in front of the door. */
  porch: number;
}

function roomAround(grid: Grid, home: number, floorSize: number): House | undefined {
  const porches = [...grid.stepsFrom(home, undefined, LARGEST_HOUSE).keys()].slice(1);
  // Farthest first, so that the whole room is found and not an alcove of it.
  for (const porch of porches.reverse()) {
    const room = [...grid.stepsFrom(home, porch, LARGEST_HOUSE).keys()];
    const [door, otherDoor] = grid.neighbours(porch).filter((cell) => room.includes(cell));
    const fits = room.length >= SMALLEST_HOUSE && room.length <= Math.min(LARGEST_HOUSE, floorSize - 2);
    const bare = room.every((cell) => cell === home || grid.cells[cell] === ' ');
    if (fits && bare && door !== undefined && otherDoor === undefined && grid.cells[porch] !== 'P')
      return { home, room, door, porch };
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

/** The house at `G`; else an empty room near the middle; else a middle cell away from `P`. */
export function chooseHouse(grid: Grid, floor: number[]): House {
  const roomless = (home: number): House => ({ home, room: [], porch: home });
  const [mark] = grid.cellsWith('G');
  if (mark !== undefined) return roomAround(grid, mark, floor.length) ?? roomless(mark);

  const middle = { x: (grid.width - 1) / 2, y: (grid.height - 1) / 2 };
  const offCentre = (cell: number): number => squaredDistance(grid.point(cell), middle);
  const empty = floor.filter((cell) => grid.cells[cell] === ' ');
  for (const cell of empty.sort((a, b) => offCentre(a) - offCentre(b)).slice(0, HOUSE_TRIES)) {
    const house = roomAround(grid, cell, floor.length);
    if (house) return house;
  }
  const [start] = grid.cellsWith('P');
  return roomless(cheapest(start === undefined ? floor : awayFrom(grid, start, floor), offCentre));
}

/** The cell of `P`; else one below the middle, away from the ghosts, from which Left or Right leads on. */
export function chooseStart(grid: Grid, floor: number[], { room, porch }: House): number {
  const [mark] = grid.cellsWith('P');
  if (mark !== undefined) return mark;

  const ideal = { x: (grid.width - 1) / 2, y: (grid.height - 1) * 0.75 };
  const corridors = floor.filter((cell) => !room.includes(cell));
  return cheapest(awayFrom(grid, porch, corridors), (cell) => {
    const hemmedIn = !grid.isOpen(cell, 'left') && !grid.isOpen(cell, 'right');
    const fault = (hemmedIn ? 1000 : 0) + (grid.cells[cell] === 'T' ? 500 : 0);
    return squaredDistance(grid.point(cell), ideal) + fault + (grid.cells[cell] === 'C' ? 4 : 0);
  });
}
