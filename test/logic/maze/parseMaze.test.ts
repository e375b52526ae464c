import { expect } from 'chai';
import fc from 'fast-check';
import * as v from 'valibot';
import { DIRECTIONS } from '../../../src/logic/geometry/direction';
import { CoinChaseSchema } from '../../../src/logic/maze/state';
import { mazeFromParameter, mazeToParameter, parseMaze } from '../../../src/logic/maze/parseMaze';
import { Random } from '../../../src/logic/core/Random';
import { BOARD, open, refusal, run, xy } from './play';

describe('parseMaze', () => {
  const clean = parseMaze(BOARD);

  it('gives the width, the height and the number of coins', () => {
    expect(clean).to.include({ width: 19, height: 22, coins: 150 });
  });

  const saved = {
    CRLF: BOARD.replaceAll('\n', '\r\n'),
    'lone CR': BOARD.replaceAll('\n', '\r'),
    'a byte-order mark': `\uFEFF${BOARD}`,
    'lower case': BOARD.toLowerCase(),
    'no final newline': BOARD.trimEnd(),
    'blank lines round it': `\n  \n${BOARD}\n\t\n`,
    'the tunnel’s trailing spaces stripped': BOARD.replace(/ +$/gm, ''),
    'trailing blanks added': BOARD.replaceAll('\n', '  \t\n'),
    'an indent': BOARD.replace(/^/gm, '\t  '),
    'no-break spaces': BOARD.replaceAll(' ', '\u00A0'),
  };
  for (const [way, file] of Object.entries(saved)) {
    it(`a file with ${way} loads the same as a clean one`, () => {
      expect(parseMaze(file)).to.eql(clean);
    });
  }

  it('empty cells sealed off outside the walls are not part of the floor', () => {
    const maze = parseMaze('  BBB\nBBBCBBB\nBCCCCCB\nBBBBBBB');
    expect(maze.floor).to.have.length(6);
    expect(maze.floor).to.include.members([maze.start, maze.house.home]);
  });

  it('without P and G, finds the house and a start below it', () => {
    const maze = parseMaze(BOARD.replace(/[PG]/g, ' '));
    expect(maze.house.room).to.have.members(clean.house.room);
    expect(xy(maze.point(maze.start))).to.eql([9, 16]);
  });

  it('a gap in the border is a tunnel if the far side has one too, and otherwise a wall', () => {
    const maze = parseMaze('BCBCB\nCCCCB\nBCBBB');
    expect([1, 3, 5].map((cell) => maze.ways(cell).join())).to.eql(['up,down', 'down', 'right']);
  });

  const refused = {
    'an empty file': [' \n\n', 'mazeEmpty'],
    'an unknown character, placed as the editor shows it': [
      '\uFEFF\r\n\r\n  BBB\r\n  BC?',
      'mazeCharacter 4 5',
    ],
    'a tab inside the maze': ['BBBB\nB\tCB', 'mazeCharacter 2 2'],
    'an unreachable coin': ['\nBBBBBBB\nBCBCCCB\nBBBBBBB', 'mazeUnreachableCoin 3 2'],
    'a coin that P cannot reach': ['BBBBBBB\nBPCBCCB\nBBBBBBB', 'mazeUnreachableCoin 2 5'],
    'no coin at all': ['\nBBB\nB B\nBBB', 'mazeNoCoins 2 1'],
    'a second P': ['BPCpB', 'mazeTwoStarts 1 4'],
    'a house with no way out': ['BPCBGB', 'mazeNoRoom 1 5'],
    'a single cell': ['BCB', 'mazeNoRoom 1 2'],
    '62 columns': ['C'.repeat(62), 'mazeTooBig 1 62'],
    '62 rows': ['CC\n'.repeat(62), 'mazeTooBig 62 1'],
    'more than 64 kB': [BOARD.padEnd(65537, '\n'), 'fileTooBig'],
  };
  for (const [fault, [text, expected]] of Object.entries(refused)) {
    it(`refuses ${fault}`, () => expect(refusal(text)).to.equal(expected));
  }

  it('takes 61×61 and 64 kB', () => {
    expect(parseMaze(`${'C'.repeat(61)}\n`.repeat(61).padEnd(65536, '\n')).coins).to.equal(61 * 61);
  });

  it('whatever the text, it is refused with a Problem or can be linked to, played and saved', () => {
    const text = (unit, minLength, maxLength) =>
      fc.string({ unit: fc.constantFrom(...unit), minLength, maxLength });
    const rows = (unit) =>
      fc.array(text(unit, 1, 8), { minLength: 1, maxLength: 7 }).map((lines) => lines.join('\n'));
    const damaged = fc
      .array(fc.tuple(fc.nat(BOARD.length), text('BCTPG \n\r\t', 0, 2)), { maxLength: 4 })
      .map((edits) =>
        edits.reduce((board, [at, patch]) => board.slice(0, at) + patch + board.slice(at + 1), BOARD),
      );
    const anything = fc.oneof(
      fc.string({ unit: 'binary' }),
      rows('BBBB     CT'),
      rows('BBBCCC    TPG'),
      damaged,
    );
    let played = 0;
    fc.assert(
      fc.property(anything, (file) => {
        if (refusal(file) !== 'accepted') return;
        const maze = parseMaze(file);
        expect(mazeToParameter(maze)).to.match(/^\d+x\d+-[BCTPG.-]+$/);
        expect(mazeFromParameter(mazeToParameter(maze)).rows).to.eql(maze.rows);
        expect([maze.house.porch, ...maze.house.room]).not.to.include(maze.start);
        const game = open('custom', { maze: mazeToParameter(maze) });
        const random = Random.stream(file, 'player');
        for (let turn = 0; turn < 40; turn++) {
          game.play(random.pick(DIRECTIONS));
          run(game, 7);
          const seen = game.ghostPlans.flatMap(({ path }) => path).concat(game.hero, game.ghosts);
          expect(seen.filter(({ x, y }) => maze.rows[Math.round(y)]?.[Math.round(x)] === 'B')).to.eql([]);
        }
        v.parse(CoinChaseSchema, game.state);
        played++;
      }),
      { seed: 1, numRuns: 400 },
    );
    expect(played).to.be.above(80);
  });
});
