// Proposes and measures TriGame's puzzles. docs/trigame-levels.md explains the options and the figures.
// Usage: tsx tools/levels/trigame.ts --cells "T T T T X X" [--side 4] [--queue 0] [--par 5-8] [--wins 80]
//                                    [--tries 3000] [--show 5] [--seed levels]
//        tsx tools/levels/trigame.ts --rows "TL . X / . . . / . . BR" [--queue "TR BL"]
import { parseArgs } from 'node:util';
import * as v from 'valibot';
import { numberParameter } from '../../src/logic/core/parameters';
import { Random } from '../../src/logic/core/Random';
import { BoardSchema, startOf, type Board } from '../../src/logic/trigame/puzzle/level';
import { PuzzleSchema } from '../../src/logic/trigame/puzzle/Puzzle';
import { layOut } from './trigame/layout';
import { describe, measure, type Measures } from './trigame/measure';
import { propose } from './trigame/propose';

const text = { type: 'string' } as const;
const { values: options } = parseArgs({
  options: {
    rows: text,
    cells: text,
    side: text,
    queue: text,
    par: text,
    wins: text,
    tries: text,
    show: text,
    seed: text,
  },
});

function print({ rows, queue }: Board, measures: Measures): void {
  const { par, solution } = measures;
  console.log(`${describe(measures)}\n${JSON.stringify({ point: '', rows, queue, par, solution })}`);
  console.log(`${rows.join('\n')}\n`);
}

function checked(rows: string[], queue: string[] | undefined): Board {
  const board = v.safeParse(BoardSchema, { rows, queue });
  if (!board.success)
    throw new Error(
      `See ${v.getDotPath(board.issues[0])}: a board is a square of known cells, with at most one entry`,
    );
  if (!v.is(PuzzleSchema, startOf({ ...board.output, par: 0 })))
    throw new Error('A board is 3 to 6 cells wide, and a queue needs an entry');
  return board.output;
}

function measureRows(rows: string): void {
  const board = checked(rows.split(/\s*\/\s*/), options.queue?.split(' '));
  const measures = measure(startOf({ ...board, par: 0 }), 200);
  if (measures) print(board, measures);
  else console.log('That board is already won, cannot be won, or has too many positions.');
}

function proposeWith(cells: string): void {
  const [least = '5', most = options.par ?? '8'] = options.par?.split('-') ?? [];
  const parameters = { ...options, least, most };
  const number = (name: string, usual: number, least: number, most: number): number =>
    numberParameter({ parameters }, name, { usual, least, most });
  const wish = {
    side: number('side', 4, 3, 6),
    cells: cells.split(' '),
    queue: number('queue', 0, 0, 8),
    par: { least: number('least', 5, 1, 20), most: number('most', 8, 1, 20) },
    wins: number('wins', 80, 0, 100) / 100,
  };
  if (wish.cells.length > wish.side ** 2) throw new Error('There are more --cells than the board has');
  const sample = layOut(wish, Random.stream('', 'sample'));
  checked(sample.rows, sample.queue);
  const random = Random.stream(options.seed ?? 'levels', 'boards');
  const candidates = propose(wish, number('tries', 3000, 1, 1e6), random);
  console.log(`${candidates.length} boards could be levels.\n`);
  for (const candidate of candidates.slice(0, number('show', 5, 1, 100)))
    print(candidate, candidate.measures);
}

if (options.rows) measureRows(options.rows);
else if (options.cells) proposeWith(options.cells);
else throw new Error('Give --cells to propose boards, or --rows to measure one');
