// Models of players of Spot the Difference. Their figures are assumptions, and not measurements of people.
import { TICKS_PER_SECOND } from '../../src/logic/core/Countdown';
import type { Random } from '../../src/logic/core/Random';
import type { Session } from '../../src/logic/core/Session';
import type { Point } from '../../src/logic/geometry/direction';
import type { SpotContent } from '../../src/logic/spot/definition';
import { blendAt, type Level } from '../../src/logic/spot/level';
import { PICTURE_HEIGHT, PICTURE_WIDTH } from '../../src/logic/spot/picture';
import type { Spot } from '../../src/logic/spot/Spot';

type Game = Session<Spot, SpotContent>;

/** In picture pixels: what one glance takes in, and a fingertip's reach on a phone 320 px wide. */
const CELL = 150;
const FINGER = 68;
const CELLS: Point[] = Array.from({ length: (PICTURE_WIDTH * PICTURE_HEIGHT) / CELL ** 2 }, (_, cell) => ({
  x: cell % (PICTURE_WIDTH / CELL),
  y: Math.floor(cell / (PICTURE_WIDTH / CELL)),
}));

const GLANCE_SECONDS = 0.9;
/** To react, and then to reach the place. */
const TAP_SECONDS = 0.25 + 0.5;
/** A change of this many pixels is noticed in one glance of two. */
const EVEN_PIXELS = 400;
const WRONG_TAPS_A_GLANCE = 0.015;

function wait(game: Game, seconds: number): void {
  game.advance(Math.round(seconds * TICKS_PER_SECOND));
}

/** A mirror takes half as long again, and a small torch must be carried further. */
const glanceSeconds = ({ mirror, torch }: Partial<Level>): number =>
  GLANCE_SECONDS * (mirror ? 1.5 : 1) + (torch ? 80 / torch : 0);

/** Glances at every part of the picture in a random order, over and over. It overlooks changes, and taps amiss. */
export function playFallibly(game: Game, random: Random, pace = 1): void {
  const { level, tour = [game.content] } = game.content;
  const { rules } = game;
  const blend = (): number => (level?.turn ? blendAt(game.save.ticks, level.turn) : 0);
  const tap = ({ x, y }: Point): void => {
    wait(game, TAP_SECONDS);
    game.play({ type: 'pick', x, y });
  };
  while (!rules.outcome) {
    for (const cell of random.shuffled(CELLS)) {
      game.play({ type: 'next' });
      const before = blend();
      wait(game, glanceSeconds(level ?? {}) * pace);
      // Of a turning picture it sees what changes meanwhile, and remembers a little from the last look.
      const shown = level?.turn ? 0.15 + Math.abs(blend() - before) : 1;
      const changes = tour.find(({ id }) => id === rules.state.picture)?.changes;
      for (const difference of rules.state.differences) {
        const isHere =
          Math.floor(difference.x / CELL) === cell.x && Math.floor(difference.y / CELL) === cell.y;
        if (!isHere || difference.found) continue;
        const pixels = (changes?.find(({ id }) => id === difference.change)?.pixels ?? 0) * shown;
        if (random.fraction() < pixels / (pixels + EVEN_PIXELS)) tap(difference);
      }
      if (random.fraction() < WRONG_TAPS_A_GLANCE)
        tap({ x: (cell.x + 0.5) * CELL, y: (cell.y + 0.5) * CELL });
    }
  }
}

/** Four taps a second with a fingertip: anywhere, or on one cell after another. */
export function tapBlindly(game: Game, random: Random, cycles: boolean): void {
  for (let turn = random.below(CELLS.length); !game.rules.outcome; turn++) {
    const cell = cycles ? CELLS[turn % CELLS.length] : undefined;
    const x = cell ? (cell.x + 0.5) * CELL : random.below(PICTURE_WIDTH);
    const y = cell ? (cell.y + 0.5) * CELL : random.below(PICTURE_HEIGHT);
    game.play({ type: 'pick', x, y, reach: FINGER });
    wait(game, 0.25);
  }
}
