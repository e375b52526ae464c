import { expect } from 'chai';
import { DIRECTIONS } from '../../../src/logic/geometry/direction';
import { Problem } from '../../../src/logic/core/Problem';
import { TRIANGLES } from '../../../src/logic/trigame/shapes';
import { TriGame } from '../../../src/logic/trigame/TriGame';
import { deal, open, shapes } from './boards';

const seeds = Array.from({ length: 400 }, (_, seed) => String(seed));

describe('TriGame', () => {
  describe('Classic', () => {
    for (const [mode, seconds] of Object.entries({ easy: 250, medium: 100, hard: 60 })) {
      it(`${mode} gives ${seconds} s from the first move, and 7. the clock at 0 loses`, () => {
        const game = open('TL . . . .', mode);
        game.play('left');
        for (let tick = 0; tick < 120; tick++) game.tick();
        expect(game).to.include({ clockRuns: false, secondsLeft: seconds });
        game.play('right');
        for (let tick = 1; tick < seconds * 60; tick++) game.tick();
        expect(game).to.include({ clockRuns: true, secondsLeft: 1, outcome: undefined });
        game.tick();
        expect(game).to.include({ clockRuns: false, secondsLeft: 0, outcome: 'lost' });
      });
    }

    it('1. a 5×5 grid starts with one triangle', () => {
      for (const seed of seeds) {
        const { grid } = new TriGame(deal('easy', seed));
        expect(grid.side).to.equal(5);
        expect(
          shapes(grid)
            .filter((shape) => shape !== '.')
            .join(),
        ).to.be.oneOf(TRIANGLES);
      }
    });

    it('3, 4. a yellow scores 2 and a red 8', () => {
      const game = open('TL BR . / Y . Y');
      game.play('left');
      expect(game.score).to.equal(10);
    });

    it('6. after a move the triangle shown as next appears, of any shape and in any empty cell', () => {
      const seen = new Set();
      for (const seed of seeds) {
        const game = new TriGame(deal('easy', seed, { board: '.,R,.,R,R,R,.,.,.' }));
        const { next } = game;
        const { type, piece, cell } = game.play('left').at(-1);
        expect([type, piece.shape, game.grid.emptyCells.length]).to.eql(['appeared', next, 4]);
        expect(game.grid.cells[cell]).to.eql(piece);
        seen.add(`${next} ${cell}`);
      }
      expect([...seen]).to.have.members(
        TRIANGLES.flatMap((shape) => [1, 2, 6, 7, 8].map((cell) => `${shape} ${cell}`)),
      );
    });

    it('6. a move that changes nothing leaves the board and the generator alone', () => {
      const game = open('. . . . . / TL . . . .');
      const before = structuredClone(game.state);
      expect(game.play('left')).to.eql({ refused: 'unchanged' });
      expect(game.state).to.eql(before);
    });

    it('7. 100 points wins at once, and 98 does not', () => {
      const [short, enough] = [96, 98].map((score) => open('TL BR R / R R R / R R .', 'easy', { score }));
      for (const game of [short, enough]) game.play('left');
      expect(short.outcome).to.equal(undefined);
      expect(enough).to.include({ outcome: 'won', score: 100, clockRuns: false });
      expect(enough.board).to.eql(['Y R .', 'R R R', 'R R .']);
    });

    it('7. a full board plays on while it has a join, and loses with its last move on show', () => {
      const game = open('Y Y R / R R R / R R R', 'easy', { next: 'BL' });
      expect(game.outcome).to.equal(undefined);
      expect(game.play('up')).to.eql({ refused: 'unchanged' });
      game.play('left');
      expect(game.board).to.eql(['R R BL', 'R R R', 'R R R']);
      expect(game).to.include({ outcome: 'lost', score: 8 });
    });
  });

  it('endless has no clock and no goal', () => {
    const game = open('Y Y . . .', 'endless', { score: 98 });
    game.play('left');
    expect(game).to.include({ score: 106, outcome: undefined, clockRuns: false, secondsLeft: undefined });
  });

  it('a 2×2 block of reds clears for 20, in endless only', () => {
    const [endless, easy] = ['endless', 'easy'].map((mode) => open('R Y Y / R R .', mode));
    expect(endless.play('left').map(({ type }) => type)).to.eql(['slid', 'joined', 'cleared', 'appeared']);
    easy.play('left');
    expect([endless.score, endless.grid.emptyCells.length]).to.eql([28, 8]);
    expect([easy.score, easy.grid.emptyCells.length]).to.eql([8, 4]);
  });

  it('a seed keeps its deal', () => {
    const game = new TriGame(deal('easy'));
    for (const direction of [...DIRECTIONS, ...DIRECTIONS]) game.play(direction);
    expect(`${game.board.join(' / ')}, next ${game.next}`).to.equal(
      '. . . . . / . . . BL BL / . . . . Y / . . . . TL / . . Y BR BR, next BL',
    );
  });

  it('a given board may be 3×3 to 6×6, in either case', () => {
    expect(open('tl . y').board).to.eql(['TL . Y', '. . .', '. . .']);
    expect(open('r . . . . br').board).to.have.length(6).and.include('R . . . . BR');
  });

  for (const [kind, text, mode] of [
    ['badChoice', 'TL . .', 'classic'],
    ['boardSize', 'TL .'],
    ['boardSize', 'TL . . . . . .'],
    ['boardCell', 'TL X .'],
    ['boardFinished', '. . .'],
    ['boardFinished', 'BR TL R / R R R / R R Y'],
  ]) {
    it(`"${text}" is refused as ${kind}`, () => {
      expect(() => open(text, mode))
        .to.throw(Problem)
        .with.property('kind', kind);
    });
  }
});
