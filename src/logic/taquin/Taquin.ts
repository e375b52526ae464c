import * as v from 'valibot';
import { DAILY } from '../daily/day';
import { at } from '../helpers/at';
import { DIRECTIONS, OPPOSITE, type Direction } from '../geometry/direction';
import { inRows } from '../helpers/inRows';
import { numberParameter, oneOf, onlyInMode, type NumberRange } from '../core/parameters';
import { problem } from '../core/Problem';
import { Random } from '../core/Random';
import type { Deal } from '../core/Deal';
import type { Outcome, Refusal, Rules } from '../core/Rules';
import { Count } from '../core/schemas';
import { starsForMoves, type MoveLimits } from '../journey/stars';
import {
  belongsIn,
  faceOf,
  fits,
  isComplete,
  LayoutSchema,
  PIN,
  plainLayout,
  type Kind,
  type Layout,
} from './layout';
import { dailyLimitsFor, limitsFor, openingOf, type Level } from './level';
import {
  checkPosition,
  GAP,
  isSolved,
  neighbour,
  problemWith,
  readTiles,
  shuffledByMoves,
  shuffledFully,
  slide,
  solvedTiles,
} from './tiles';

const MODES = ['classic', '3x3', '4x4', '5x5', 'custom', 'picture'] as const;
const CLASSIC = { side: 3, shuffle: 9 };

/** The parameters of the `custom` mode. */
export const CUSTOM_RANGES = {
  rows: { least: 2, most: 5, usual: 3 },
  columns: { least: 2, most: 5, usual: 4 },
  shuffle: { least: 1, most: 999, usual: 30 },
} satisfies Record<string, NumberRange>;

/** The `size` of the `picture` mode. */
export const PICTURE_SIZES: NumberRange = { least: 3, most: 5, usual: 3 };

export const TaquinSchema = v.pipe(
  v.object({
    columns: Count,
    /** Row by row, with 0 for the gap. A tile's number is also its stable id. */
    tiles: v.array(Count),
    /** The position as dealt, from which par is counted. */
    start: v.array(Count),
    moves: Count,
    rowSlides: v.boolean(),
    /** Only in a Journey or a daily. */
    level: v.optional(v.object({ ...LayoutSchema.entries, par: Count })),
    /** Only in a daily, which has one attempt and so needs a way out. */
    daily: v.optional(v.object({ gaveUp: v.boolean() })),
  }),
  v.check(
    ({ columns, tiles, start, level }) =>
      tiles.length === start.length &&
      [tiles, start].every((each) => (level ? fits(level, each, columns) : !problemWith(each, columns))),
  ),
);
export type TaquinState = v.InferOutput<typeof TaquinSchema>;

/** A tile's number, the direction in which a tile is to slide, the shuffle of a solved board, or giving up a daily. */
export const TaquinMoveSchema = v.union([Count, v.picklist([...DIRECTIONS, 'shuffle', 'giveUp'])]);
export type TaquinMove = v.InferOutput<typeof TaquinMoveSchema>;

/** One for each tile that moved, nearest the gap first. `from` and `to` are cells. */
interface Slid {
  type: 'slid';
  tile: number;
  from: number;
  to: number;
}

export type TaquinEvent = Slid | { type: 'shuffled' | 'gaveUp' };

/** `impossible` is a tile that cannot slide, pinned or not; `noTile` is the gap, or a direction that no tile can take. */
export type TaquinRefusal = Refusal<'impossible' | 'noTile' | 'over'>;

export class Taquin implements Rules<TaquinState, TaquinMove, TaquinEvent> {
  constructor(readonly state: TaquinState) {}

  /** Unless dealt `atOnce`, a classic board opens solved and waits for its shuffle. */
  static deal(deal: Deal, level?: Level): TaquinState {
    if (level) {
      const { columns, tiles, layout } = openingOf(level);
      return {
        columns,
        tiles,
        start: [...tiles],
        moves: 0,
        rowSlides: true,
        level: { ...layout, par: level.par },
        ...(deal.mode === DAILY && { daily: { gaveUp: false } }),
      };
    }
    const mode = oneOf('mode', deal.mode, MODES);
    onlyInMode('custom', deal, Object.keys(CUSTOM_RANGES));
    onlyInMode('picture', deal, ['size', 'picture']);
    const { board } = deal.parameters;
    const { columns, tiles } = board === undefined ? shuffled(mode, deal) : parseBoard(board);
    const shown = deal.atOnce || mode !== 'classic' ? [...tiles] : solvedTiles(tiles.length);
    return { columns, tiles: shown, start: tiles, moves: 0, rowSlides: mode !== 'classic' };
  }

  get rows(): number {
    return this.state.tiles.length / this.state.columns;
  }

  get layout(): Layout {
    return this.state.level ?? plainLayout(this.state.tiles.length);
  }

  /** Only in a level or a daily, as are `limits` and `stars`. */
  get par(): number | undefined {
    return this.state.level?.par;
  }

  get limits(): MoveLimits | undefined {
    return this.par === undefined ? undefined : (this.state.daily ? dailyLimitsFor : limitsFor)(this.par);
  }

  get stars(): number | undefined {
    // A board that is not solved needs one more move at least.
    return this.limits && starsForMoves(this.state.moves + (this.outcome ? 0 : 1), this.limits);
  }

  get awaitsShuffle(): boolean {
    return this.state.moves === 0 && isSolved(this.state.tiles);
  }

  /** A level is not timed. */
  get clockRuns(): boolean {
    return !this.state.level && this.state.moves > 0 && !this.outcome;
  }

  get outcome(): Outcome | undefined {
    if (this.state.daily?.gaveUp) return 'lost';
    return this.state.moves > 0 && isComplete(this.layout, this.state.tiles) ? 'won' : undefined;
  }

  /** Each tile of a row slide is a move, so that the score compares with par. */
  get score(): number {
    return this.state.moves;
  }

  get board(): string[] {
    const { tiles, columns } = this.state;
    const faces = tiles.map((tile) => (this.isPinned(tile) ? PIN : faceOf(this.layout, tile)));
    return inRows(faces, columns).map((row) => row.join(' '));
  }

  isPinned(tile: number): boolean {
    return this.layout.pins.includes(tile - 1);
  }

  /** In a mosaic, any twin's cell is a tile's place. */
  isInPlace(tile: number): boolean {
    return belongsIn(this.layout, tile, this.state.tiles.indexOf(tile));
  }

  /** Undefined outside a mosaic. */
  kindOf(tile: number): Kind | undefined {
    return this.layout.kinds?.[tile - 1];
  }

  play(move: TaquinMove): TaquinEvent[] | TaquinRefusal {
    if (this.outcome) return { refused: 'over' };
    if (move === 'giveUp') {
      if (!this.state.daily) return { refused: 'noTile' };
      this.state.daily.gaveUp = true;
      return [{ type: 'gaveUp' }];
    }
    if (this.awaitsShuffle) {
      this.state.tiles = [...this.state.start];
      return [{ type: 'shuffled' }];
    }
    if (move === 'shuffle') return { refused: 'noTile' };
    const tile = typeof move === 'number' ? move : this.tileThatSlides(move);
    if (!tile || !this.state.tiles.includes(tile)) return { refused: 'noTile' };
    if (!this.canSlide(tile)) return { refused: 'impossible' };
    return this.lineUpTo(tile).map((each) => this.slideOne(each));
  }

  canSlide(tile: number): boolean {
    const { length } = this.lineUpTo(tile);
    return this.state.rowSlides ? length > 0 : length === 1;
  }

  /** The tile beside the gap that a swipe this way is meant for. It may be pinned. */
  tileThatSlides(direction: Direction): number | undefined {
    const { tiles, columns } = this.state;
    const cell = neighbour(tiles.indexOf(GAP), OPPOSITE[direction], columns, tiles.length);
    return cell === undefined ? undefined : tiles[cell];
  }

  /** The tiles from the gap as far as this one. None if it is not in line. */
  private lineUpTo(tile: number): number[] {
    const line = DIRECTIONS.map((side) => this.lineFromGap(side)).find((tiles) => tiles.includes(tile));
    return line?.slice(0, line.indexOf(tile) + 1) ?? [];
  }

  /** The tiles on one side of the gap, nearest first, as far as a pin. */
  private lineFromGap(side: Direction): number[] {
    const { tiles, columns } = this.state;
    const line: number[] = [];
    let cell = neighbour(tiles.indexOf(GAP), side, columns, tiles.length);
    for (
      ;
      cell !== undefined && !this.layout.pins.includes(cell);
      cell = neighbour(cell, side, columns, tiles.length)
    )
      line.push(at(tiles, cell));
    return line;
  }

  private slideOne(tile: number): Slid {
    const { tiles } = this.state;
    const event: Slid = { type: 'slid', tile, from: tiles.indexOf(tile), to: tiles.indexOf(GAP) };
    slide(tiles, tile);
    this.state.moves++;
    return event;
  }
}

type Position = Pick<TaquinState, 'columns' | 'tiles'>;

function shuffled(mode: (typeof MODES)[number], deal: Deal): Position {
  const random = Random.stream(deal.seed, 'shuffle');
  if (mode === 'classic') {
    const { side, shuffle } = CLASSIC;
    return { columns: side, tiles: shuffledByMoves(side, side, shuffle, random) };
  }
  if (mode === 'custom') {
    const rows = numberParameter(deal, 'rows', CUSTOM_RANGES.rows);
    const columns = numberParameter(deal, 'columns', CUSTOM_RANGES.columns);
    const moves = numberParameter(deal, 'shuffle', CUSTOM_RANGES.shuffle);
    return { columns, tiles: shuffledByMoves(columns, rows, moves, random) };
  }
  const side = mode === 'picture' ? numberParameter(deal, 'size', PICTURE_SIZES) : parseInt(mode);
  return { columns: side, tiles: shuffledFully(side, side, random) };
}

function parseBoard(board: string): Position {
  const tiles = readTiles(board);
  const columns = Math.sqrt(tiles.length);
  checkPosition(tiles, columns);
  if (isSolved(tiles)) throw problem('boardFinished', {});
  return { columns, tiles };
}
