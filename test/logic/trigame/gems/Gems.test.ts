import { expect } from 'chai';
import { Random } from '../../../../src/logic/core/Random';
import { DIRECTIONS } from '../../../../src/logic/geometry/direction';
import { foresee } from '../../../../src/logic/trigame/gems/foresee';
import { everyTurn } from '../../../../src/logic/trigame/gems/turns';
import { Grid } from '../../../../src/logic/trigame/Grid';
import { boardOf, Lookahead, UNCHANGED } from '../../../../src/logic/trigame/Lookahead';
import { FINEST, LADDER, TRIANGLES } from '../../../../src/logic/trigame/shapes';
import { dealt } from '../../../kits';
import { open as openClassic } from '../boards';
import { deal, open } from './boards';

const first = (game) => game.board[0].split(' ')[0];
const shapesOf = (game) => game.grid.cells.flatMap((piece) => piece?.shape ?? []);
const count = (shapes, shape) => shapes.filter((each) => each === shape).length;

describe('the ladder of gems', () => {
  it('joins two of a rung into the next, for ever more points', () => {
    const scores = LADDER.slice(0, -1).map((square, index) => {
      const game = open(`${square} . ${square}`);
      game.play('left');
      expect(first(game)).to.equal(LADDER[index + 1]);
      return game.score;
    });
    expect(scores).to.eql([8, 20, 50, 100, 250, 500, 1000, 2500, 5000, 10000, 25000]);
  });

  it('joins neither unequal gems nor two of the last', () => {
    for (const row of ['G3 G4 .', 'G12 G12 .'])
      expect(open(row).play('left')).to.eql({ refused: 'unchanged' });
  });

  it('leaves a block of reds alone, and joins a piece once a move', () => {
    const game = open('R R R R');
    game.play('left');
    expect(game.board[0]).to.match(/^G3 G3 /);
  });

  it('measures the way to the next gem by the lesser squares', () => {
    expect(['TL . .', 'G4 TL .', 'G4 G3 R'].map((row) => open(row).progress)).to.eql([0, 0, 0.75]);
    expect(open('G4 G4 G3').progress).to.be.within(0.9, 0.99);
  });

  it('is in no other mode, and in no `board` parameter', () => {
    expect(openClassic('R R .', 'endless').play('left')).to.eql({ refused: 'unchanged' });
    expect(() => openClassic('G3 . .')).to.throw('boardCell');
    expect(() => deal('a', { board: 'G3,.,.,.,.,.,.,.,.' })).to.throw('boardCell');
    expect(deal('a', { board: 'R,R,R,R,R,R,R,R,R' }).outcome).to.equal(undefined);
  });
});

describe('the bag of triangles', () => {
  it('deals each of the four in every four, from the very first, in changing orders', () => {
    const orders = new Set();
    for (const seed of ['a', 'b', 'c']) {
      const game = deal(seed);
      const triangles = shapesOf(game);
      while (triangles.length < 40) triangles.push(game.play(foresee(game, 2).direction).at(-1).piece.shape);
      for (let start = 0; start < 40; start += 4) {
        expect(triangles.slice(start, start + 4)).to.have.members([...TRIANGLES]);
        orders.add(triangles.slice(start, start + 4).join());
      }
    }
    expect(orders.size).to.be.above(10);
  });

  it('makes up for each rescue, so that every triangle still has a partner to come', () => {
    const random = Random.stream('rescues', 'player');
    const game = deal();
    game.state.rescues = 15;
    while (game.state.rescues > 0 && !game.outcome) {
      const turns = random.below(3) === 0 || game.isBlocked ? game.turns : [];
      game.play(turns.length > 0 ? random.pick(turns) : foresee(game, 2).direction);
      const all = [...shapesOf(game), game.next, ...game.state.bag];
      expect([count(all, 'TL'), count(all, 'TR')]).to.eql([count(all, 'BR'), count(all, 'BL')]);
    }
    expect(game.state.rescues).to.equal(0);
  });
});

describe('a rescue', () => {
  it('is earned once by each new best gem, and not by yellow or red', () => {
    const earned = (rows) => open(rows).after('left').state.rescues;
    expect(['TL BR .', 'Y Y .', 'R R .', 'R R . / R R .', 'R R G3', 'G3 G3 .'].map(earned)).to.eql([
      0, 0, 1, 1, 0, 1,
    ]);
    expect(open('. R R').play('left')).to.deep.include({ type: 'discovered', gem: 'G3', cell: 0 });
  });

  it('turns one triangle, and neither scores nor brings another', () => {
    const game = open('TL Y TL', { rescues: 1 });
    game.play({ cell: 2, to: 'BL' });
    expect(game.board).to.eql(['TL Y BL', '. . .', '. . .']);
    expect(game.state).to.include({ rescues: 0, score: 0, moves: 0 });
  });

  it('is refused for a square, an empty cell, no change, or with none in hand', () => {
    const game = open('TL Y .', { rescues: 1 });
    for (const cell of [0, 1, 2, 99]) expect(game.play({ cell, to: 'TL' })).to.eql({ refused: 'noSuchTurn' });
    expect(open('TL Y .').play({ cell: 0, to: 'TR' })).to.eql({ refused: 'noSuchTurn' });
  });

  it('is a logged move and no help, and can be undone', () => {
    const session = dealt('trigame', {
      mode: 'gems',
      seed: 'a',
      parameters: { board: 'R,R,.,TL,.,.,.,.,.' },
    });
    session.play('left');
    session.play({ cell: 3, to: 'BR' });
    expect(session.replay.log.map(([, move]) => move)).to.eql(['left', { cell: 3, to: 'BR' }]);
    expect(session.save.helped).to.equal(false);
    session.undo();
    expect(session.rules.state.rescues).to.equal(1);
  });

  it('is no move in the other modes', () => {
    for (const move of [{ cell: 0, to: 'BR' }, 'end'])
      expect(openClassic('TL . .').play(move)).to.have.property('refused');
  });
});

describe('a blocked board of gems', () => {
  const ONE_TURN = 'TL TL Y / Y R G3 / R G3 BL';
  const TWO_TURNS = 'BR TL Y / Y R G3 / R G3 BL';

  it('is lost only when no rescues in hand could free it', () => {
    const outcomes = (rows) => [0, 1, 2].map((rescues) => open(rows, { rescues }).outcome);
    expect(outcomes(ONE_TURN)).to.eql(['lost', undefined, undefined]);
    expect(outcomes(TWO_TURNS)).to.eql(['lost', 'lost', undefined]);
    expect(outcomes('TL Y TL / Y R G3 / R G3 BL')).to.eql(['lost', 'lost', 'lost']);
  });

  it('allows only the turns that lead to a move', () => {
    const game = open(ONE_TURN, { rescues: 2 });
    expect(game.turns).to.eql([{ cell: 1, to: 'BR' }]);
    expect(game.play({ cell: 8, to: 'TL' })).to.eql({ refused: 'noSuchTurn' });
    game.play({ cell: 1, to: 'BR' });
    expect(game.play('left')).to.be.an('array');
  });

  it('agrees with trying every turn', () => {
    const random = Random.stream('blocked', 'boards');
    const frees = (game, rescues) =>
      game.grid.canMove ||
      (rescues > 0 &&
        everyTurn(game.grid).some(({ cell, to }) => {
          const cells = game.grid.cells.with(cell, { id: 99, shape: to });
          return frees({ grid: new Grid({ ...game.state.grid, cells }), state: game.state }, rescues - 1);
        }));
    const seen = new Set();
    for (let boards = 0; boards < 60; boards++) {
      const cells = LADDER.slice(0, 9).map((square) =>
        random.below(5) < 2 ? random.pick(TRIANGLES) : square,
      );
      const rows = [0, 3, 6].map((start) => cells.slice(start, start + 3).join(' ')).join(' / ');
      const rescues = 1 + random.below(2);
      const game = open(rows, { rescues });
      expect(game.outcome === undefined, rows).to.equal(frees(game, rescues));
      seen.add(`${game.outcome} ${game.isBlocked}`);
    }
    expect(seen.size).to.equal(3);
  });

  it('can be ended by the player, as no other board can', () => {
    expect(open('TL . .', { rescues: 1 }).play('end')).to.eql({ refused: 'notBlocked' });
    expect(open(ONE_TURN, { rescues: 1 }).after('end').outcome).to.equal('lost');
  });
});

describe('looking ahead in the gems mode', () => {
  it('makes the same moves as the grid', () => {
    const random = Random.stream('lookahead', 'gems');
    for (let boards = 0; boards < 500; boards++) {
      const choices = [...TRIANGLES, random.pick(LADDER), random.pick(LADDER), FINEST, undefined];
      const shapes = Array.from({ length: 25 }, () => choices[random.below(choices.length)]);
      const grid = new Grid({ ...Grid.of(shapes), finest: FINEST });
      const [direction, after] = [random.below(4), new Uint8Array(25)];
      const points = new Lookahead(5, false, FINEST).move(boardOf(grid.cells), direction, after);
      const events = grid.slide(DIRECTIONS[direction]);
      expect(points).to.equal(
        events.length ? events.reduce((sum, { points = 0 }) => sum + points, 0) : UNCHANGED,
      );
      expect(after).to.eql(boardOf(grid.cells));
    }
  });

  it('uses the next triangle', () => {
    // Either move frees one cell, and only one of the two puts the next triangle by its partner.
    const facing = (next) => foresee(open('Y Y G5 / BR G6 BL / G7 G8 G9', { next }), 2).direction;
    expect([facing('TL'), facing('TR')]).to.eql(['right', 'left']);
  });

  it('is blind to chance, changes nothing, and has no slide for a blocked board', () => {
    const game = deal();
    for (let move = 0; move < 20; move++) {
      const before = structuredClone(game.state);
      const prospect = foresee(game, 3);
      expect(game.state).to.eql(before);
      const other = deal();
      Object.assign(other.state, before, { random: Random.stream('other', 'luck').state });
      expect(foresee(other, 3)).to.eql(prospect);
      game.play(prospect.direction);
    }
    expect(foresee(open('TL TL Y / Y R G3 / R G3 BL', { rescues: 1 }), 3)).to.equal(undefined);
  });
});
