import * as v from 'valibot';
import { at } from '../helpers/at';
import { DIRECTIONS, OPPOSITE, type Direction } from '../geometry/direction';
import { inRows } from '../helpers/inRows';
import { numberParameter, oneOf, onlyInMode, type NumberRange } from '../core/parameters';
import { problem } from '../core/Problem';
import { Random } from '../core/Random';
import type { Deal } from '../core/Deal';
import type { Outcome, Refusal, Rules } from '../core/Rules';
import { Count } from '../core/schemas';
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

const MODES = ['classic', '3x3', '4x4', '5x5', 'custom'] as const;
const CLASSIC = { side: 3, shuffle: 9 };

/** The parameters of the `custom` mode. */
export const CUSTOM_RANGES = {
  rows: { least: 2, most: 5, usual: 3 },
  columns: { least: 2, most: 5, usual: 4 },
  shuffle: { least: 1, most: 999, usual: 30 },
} satisfies Record<string, NumberRange>;

export const TaquinSchema = v.pipe(
  v.object({
    columns: Count,
    /** Row by row, with 0 for the gap. A tile's number is also its stable id. */
    tiles: v.array(Count),
    /** The position as dealt, from which par is counted. */
    start: v.array(Count),
    moves: Count,
    rowSlides: v.boolean(),
  }),
  v.check(
    ({ columns, tiles, start }) =>
      tiles.length === start.length && !problemWith(tiles, columns) && !problemWith(start, columns),
  ),
);
export type TaquinState = v.InferOutput<typeof TaquinSchema>;

/** A tile's number, the direction in which a tile is to slide, or the shuffle of a board that opened solved. */
export const TaquinMoveSchema = v.union([Count, v.picklist([...DIRECTIONS, 'shuffle'])]);
export type TaquinMove = v.InferOutput<typeof TaquinMoveSchema>;

/** One for each tile that moved, nearest the gap first. `from` and `to` are cells. */
interface Slid {
  type: 'slid';
  tile: number;
  from: number;
  to: number;
}

export type TaquinEvent = Slid | { type: 'shuffled' };

/** `impossible` is a tile that cannot slide; `noTile` is the gap, or a direction that no tile can take. */
export type TaquinRefusal = Refusal<'impossible' | 'noTile' | 'over'>;

export class Taquin implements Rules<TaquinState, TaquinMove, TaquinEvent> {
  constructor(readonly state: TaquinState) {}

  /** Unless dealt `atOnce`, a classic board opens solved and waits for its shuffle. */
  static deal(deal: Deal): TaquinState {
    const mode = oneOf('mode', deal.mode, MODES);
    onlyInMode('custom', deal, Object.keys(CUSTOM_RANGES));
    const { board } = deal.parameters;
    const { columns, tiles } = board === undefined ? shuffled(mode, deal) : parseBoard(board);
    const shown = deal.atOnce || mode !== 'classic' ? [...tiles] : solvedTiles(tiles.length);
    return { columns, tiles: shown, start: tiles, moves: 0, rowSlides: mode !== 'classic' };
  }

  get rows(): number {
    return this.state.tiles.length / this.state.columns;
  }

  get awaitsShuffle(): boolean {
    return this.state.moves === 0 && isSolved(this.state.tiles);
  }

  get clockRuns(): boolean {
    return this.state.moves > 0 && !this.outcome;
  }

  get outcome(): Outcome | undefined {
    return this.state.moves > 0 && isSolved(this.state.tiles) ? 'won' : undefined;
  }

  /** Each tile of a row slide is a move, so that the score compares with par. */
  get score(): number {
    return this.state.moves;
  }

  get board(): string[] {
    const { tiles, columns } = this.state;
    return inRows(tiles, columns).map((row) => row.join(' '));
  }

  play(move: TaquinMove): TaquinEvent[] | TaquinRefusal {
    if (this.outcome) return { refused: 'over' };
    if (this.awaitsShuffle) {
      this.state.tiles = [...this.state.start];
      return [{ type: 'shuffled' }];
    }
    if (move === 'shuffle') return { refused: 'noTile' };
    const tile = typeof move === 'number' ? move : this.lineFromGap(OPPOSITE[move])[0];
    if (!tile || !this.state.tiles.includes(tile)) return { refused: 'noTile' };
    const line = DIRECTIONS.map((side) => this.lineFromGap(side)).find((tiles) => tiles.includes(tile));
    if (!line || (line[0] !== tile && !this.state.rowSlides)) return { refused: 'impossible' };
    return line.slice(0, line.indexOf(tile) + 1).map((each) => this.slideOne(each));
  }

  /** The tiles on one side of the gap, nearest first. */
  private lineFromGap(side: Direction): number[] {
    const { tiles, columns } = this.state;
    const line: number[] = [];
    let cell = neighbour(tiles.indexOf(GAP), side, columns, tiles.length);
    for (; cell !== undefined; cell = neighbour(cell, side, columns, tiles.length))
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
  const side = parseInt(mode);
  return { columns: side, tiles: shuffledFully(side, side, random) };
}

function parseBoard(board: string): Position {
  const tiles = readTiles(board);
  const columns = Math.sqrt(tiles.length);
  checkPosition(tiles, columns);
  if (isSolved(tiles)) throw problem('boardFinished', {});
  return { columns, tiles };
}
