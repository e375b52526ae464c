import { expect } from 'chai';
import * as v from 'valibot';
import { Problem } from '../../../src/logic/core/Problem';
import { solve } from '../../../src/logic/taquin/solver';
import { Taquin, TaquinSchema } from '../../../src/logic/taquin/Taquin';
import { distance, isSolvable, isSolved, slide, solvedTiles } from '../../../src/logic/taquin/tiles';

const deal = (mode, seed = 'abc', parameters = {}) => Taquin.deal({ mode, seed, parameters, atOnce: true });
const open = (text, mode = 'classic') => new Taquin(deal(mode, '', { board: text.split(/[ /]+/).join() }));
const shown = (game) => game.board.join(' / ');
const seeds = (count) => Array.from({ length: count }, (_, seed) => String(seed));

describe('Taquin', () => {
  describe('Classic', () => {
    it('1. the board is 3×3, and solved with the gap bottom right', () => {
      expect(new Taquin(deal('classic'))).to.include({ rows: 3, outcome: undefined });
      const game = open('1 2 3 / 4 5 6 / 7 0 8');
      game.play(8);
      expect(shown(game)).to.equal('1 2 3 / 4 5 6 / 7 8 0');
      expect(game.outcome).to.equal('won');
    });

    it('2. it opens solved, and any move shuffles it', () => {
      const game = new Taquin(Taquin.deal({ mode: 'classic', seed: 'abc', parameters: {}, atOnce: false }));
      expect([shown(game), game.outcome, game.clockRuns]).to.eql(['1 2 3 / 4 5 6 / 7 8 0', undefined, false]);
      expect(game.play(1)).to.eql([{ type: 'shuffled' }]);
      expect(game.state).to.eql(deal('classic'));
      expect(game.play('shuffle')).to.have.property('refused');
    });

    it('2. a shuffle is nine legal moves, never undoing the one before', () => {
      const reached = new Set();
      const walk = (position, last, left) => {
        if (left === 0) return reached.add(position.join());
        for (const tile of position.filter((other) => other !== last)) {
          const tiles = [...position];
          if (distance(tiles.indexOf(tile), tiles.indexOf(0), 3) !== 1) continue;
          slide(tiles, tile);
          walk(tiles, tile, left - 1);
        }
      };
      walk(solvedTiles(9), 0, 9);
      const dealt = new Set(seeds(5000).map((seed) => deal('classic', seed).tiles.join()));
      expect([...dealt].sort()).to.eql([...reached].sort());
    });

    it('3. a tile beside the gap slides', () => {
      const game = open('1 2 3 / 4 0 6 / 7 5 8');
      expect(game.play(4)).to.eql([{ type: 'slid', tile: 4, from: 3, to: 4 }]);
      expect(shown(game)).to.equal('1 2 3 / 0 4 6 / 7 5 8');
    });

    it('3. an arrow slides the tile that can move in its direction', () => {
      for (const [direction, tile] of Object.entries({ up: 5, down: 2, left: 6, right: 4 })) {
        expect(open('1 2 3 / 4 0 6 / 7 5 8').play(direction)[0]).to.include({ tile, to: 4 });
      }
    });

    it('4. any other tile is impossible, even in line with the gap or round the edge', () => {
      const game = open('1 2 3 / 0 4 6 / 7 5 8');
      for (const tile of [2, 3, 5, 6, 8]) expect(game.play(tile)).to.eql({ refused: 'impossible' });
    });

    it('4. the gap, an unknown tile and an arrow that moves nothing are not called impossible', () => {
      const game = open('1 2 3 / 0 4 6 / 7 5 8');
      for (const move of [0, 9, -1, 'right']) expect(game.play(move)).to.eql({ refused: 'noTile' });
    });

    it('5. solving it wins and ends the game', () => {
      const game = open('1 2 3 / 4 5 6 / 0 7 8');
      game.play('left');
      game.play('left');
      expect(game).to.include({ outcome: 'won', score: 2, clockRuns: false });
      expect(game.play(8)).to.eql({ refused: 'over' });
    });
  });

  it('the clock runs from the first move, and a hundred illegal taps change nothing', () => {
    const game = open('1 2 3 / 0 4 6 / 7 5 8');
    const before = structuredClone(game.state);
    for (let tap = 0; tap < 100; tap++) game.play(3);
    expect(game.state).to.eql(before);
    expect(game.clockRuns).to.equal(false);
    game.play(4);
    expect(game.clockRuns).to.equal(true);
    expect(game.state.start).to.eql(before.tiles);
  });

  it('outside Classic a tile in line with the gap slides its row or column, a move for each tile', () => {
    for (const mode of ['3x3', '4x4', '5x5', 'custom']) {
      const game = open('1 2 3 / 0 4 6 / 7 5 8', mode);
      expect(game.play(2)).to.eql({ refused: 'impossible' });
      expect(game.play(6).map(({ tile }) => tile)).to.eql([4, 6]);
      game.play(8);
      game.play(3);
      expect(shown(game)).to.equal('1 2 0 / 4 6 3 / 7 5 8');
      expect(game.score).to.equal(5);
    }
  });

  for (const mode of ['classic', '3x3', '4x4', '5x5']) {
    it(`10,000 deals of ${mode} are all solvable, and none is solved`, () => {
      const deals = seeds(10_000).map((seed) => deal(mode, seed));
      expect(deals.filter(({ tiles, columns }) => isSolved(tiles) || !isSolvable(tiles, columns))).to.eql([]);
    });
  }

  it('a custom deal has the size asked for and is never solved, even when a 2×2 shuffle comes full circle', () => {
    for (const rows of [2, 3, 4, 5]) {
      for (const columns of [2, 3, 4, 5]) {
        for (const shuffle of ['1', '12', '24', '999']) {
          const state = deal('custom', 'abc', { rows: `${rows}`, columns: `${columns}`, shuffle });
          expect(new Taquin(v.parse(TaquinSchema, state))).to.include({ rows, outcome: undefined });
          expect(state.columns).to.equal(columns);
        }
      }
    }
    expect(solve(deal('custom', 'abc', { shuffle: '5' }).tiles, 4)).to.have.length(5);
  });

  it('a seed keeps its deal', () => {
    expect(shown(new Taquin(deal('classic')))).to.equal('2 3 6 / 1 5 8 / 4 0 7');
    expect(shown(new Taquin(deal('3x3')))).to.equal('0 1 3 / 2 4 5 / 7 6 8');
  });

  for (const [kind, mode, parameters] of [
    ['badChoice', '6x6', {}],
    ['badNumber', 'custom', { rows: '6' }],
    ['badNumber', 'custom', { columns: '1' }],
    ['badNumber', 'custom', { shuffle: '0' }],
    ['boardSize', 'classic', { board: '1,2,3,4,0,5' }],
    ['boardSize', 'classic', { board: solvedTiles(36).join() }],
    ['boardCell', 'classic', { board: '1,2,x,0' }],
    ['boardCell', 'classic', { board: '1,,,3' }],
    ['boardCell', 'classic', { board: '1,2,4,0' }],
    ['boardRepeats', 'classic', { board: '1,2,2,0' }],
    ['boardUnsolvable', '4x4', { board: '1,2,3,4,5,6,7,8,9,10,11,12,13,15,14,0' }],
    ['boardFinished', 'classic', { board: '1,2,3,0' }],
  ]) {
    it(`${mode} with ${JSON.stringify(parameters)} is refused as ${kind}`, () => {
      expect(() => deal(mode, 'abc', parameters))
        .to.throw(Problem)
        .with.property('kind', kind);
    });
  }

  it('a save whose board cannot be played is not accepted', () => {
    const state = deal('3x3');
    for (const damage of [
      { columns: 0 },
      { tiles: [2, 1, 3, 4, 5, 6, 7, 8, 0] },
      { start: solvedTiles(6) },
    ]) {
      expect(v.is(TaquinSchema, { ...state, ...damage })).to.equal(false);
    }
  });
});
