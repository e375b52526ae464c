import { TICKS_PER_SECOND } from '../core/Countdown';
import { numberParameter, oneOf, onlyInMode } from '../core/parameters';
import { Random } from '../core/Random';
import type { Deal } from '../core/Deal';
import { generateMaze } from './generateMaze';
import type { Maze } from './Maze';
import { knownMaze, mazeFromParameter, parseMaze } from './parseMaze';
import { startingGhosts } from './startingGhosts';
import { LIVES, MODES, PRACTICE_SPEED, type CoinChaseState } from './state';

const FULL_SPEED = 100;
const FRIGHT_TICKS = 7.5 * TICKS_PER_SECOND;
/** Arcade gets no harder than this level, where a cell still takes the hero over 100 ms. */
const HARDEST_LEVEL = 15;

/** Speeds in percent, and how many ticks a token lasts. */
export interface Pace {
  hero: number;
  ghosts: number;
  fright: number;
}

/** A stream carries everyone alike, at this many times the hero's speed. */
export const streamSpeed = ({ hero }: Pace): number => Math.round(hero * 1.7);

export function pace({ mode, level, speed }: CoinChaseState): Pace {
  // Practice is the classic game in slow motion, so a token lasts for the same distance.
  if (mode !== 'arcade')
    return { hero: speed, ghosts: speed, fright: Math.round((FRIGHT_TICKS * FULL_SPEED) / speed) };
  const climb = Math.min(level, HARDEST_LEVEL) - 1;
  return { hero: speed + 3 * climb, ghosts: speed - 10 + 6 * climb, fright: FRIGHT_TICKS - 24 * climb };
}

export function arcadeMaze(seed: string, level: number): Maze {
  return knownMaze(generateMaze(Random.stream(seed, `maze ${level}`)));
}

type LifeStart = Pick<CoinChaseState, 'hero' | 'ghosts' | 'phase' | 'freezeLeft' | 'frightLeft'>;
type LevelStart = LifeStart &
  Pick<CoinChaseState, 'level' | 'random' | 'maze' | 'cells' | 'coinsEaten' | 'bonusLeft'>;

function lifeStart(maze: Maze): LifeStart {
  return {
    hero: { cell: maze.start, facing: 'right', progress: 0, wanted: 'right' },
    ghosts: startingGhosts(maze),
    phase: 'ready',
    freezeLeft: 0,
    frightLeft: 0,
  };
}

/** Everyone goes back to the start, and the gates to how they stood. */
export function startLife(maze: Maze, state: CoinChaseState): void {
  Object.assign(state, lifeStart(maze));
  delete state.swapped;
  delete state.trail;
}

export function levelStart(maze: Maze, seed: string, level: number): LevelStart {
  return {
    random: Random.stream(seed, `ghosts ${level}`).state,
    level,
    maze: maze.rows.join('\n'),
    cells: maze.cells.replace(/[^BCT]/g, ' '),
    coinsEaten: 0,
    bonusLeft: 0,
    ...lifeStart(maze),
  };
}

export function gameStart(deal: Deal, classicBoard: string): CoinChaseState {
  const { seed, parameters } = deal;
  const mode = oneOf('mode', deal.mode, MODES);
  onlyInMode('practice', deal, ['speed']);
  onlyInMode('custom', deal, ['maze']);
  const speed = mode === 'practice' ? numberParameter(deal, 'speed', PRACTICE_SPEED) : FULL_SPEED;
  const firstMaze = (): Maze => {
    if (mode === 'arcade') return arcadeMaze(seed, 1);
    if (parameters.maze !== undefined) return mazeFromParameter(parameters.maze);
    return parseMaze(classicBoard);
  };
  return { mode, seed, speed, lives: LIVES, score: 0, ...levelStart(firstMaze(), seed, 1) };
}
