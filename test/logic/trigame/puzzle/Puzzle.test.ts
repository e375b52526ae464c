import { expect } from 'chai';
import * as v from 'valibot';
import { PuzzleSchema } from '../../../../src/logic/trigame/puzzle/Puzzle';
import { puzzle } from './puzzles';

const typesOf = (events) => events.map(({ type }) => type).join(' ');

describe('a TriGame puzzle', () => {
  for (const [rule, before, moves, after, lastEvents, queue] of [
    ['a rock stops what slides into it', '. X . TL', 'left', '. X TL .', 'slid'],
    ['nothing joins across a rock', 'TL X . BR', 'left', 'TL X BR .', 'slid'],
    ['pieces join against a rock', '. X TL BR', 'left', '. X Y .', 'slid joined'],
    ['a turntable turns a triangle that stops on it', '@ . . TL', 'left', 'TR . . .', 'slid turned'],
    ['a turntable turns clockwise', '@ . TR @', 'left right left', 'TL . . .', 'slid turned'],
    ['a triangle that crosses a turntable does not turn', '. @ . TL', 'left', 'TL . . .', 'slid'],
    ['a triangle that stays put on a turntable does not turn', '@TL . . R', 'left', 'TL R . .', 'slid'],
    [
      "one that takes another's place on a turntable turns",
      '. @TL TL .',
      'left',
      'TL TR . .',
      'slid slid turned',
    ],
    ['a triangle joins before it can turn', '@ TL BR .', 'left', 'Y . . .', 'slid slid joined'],
    ['a turn makes no join in the same move', 'TL @ . TR', 'left', 'TL BR . .', 'slid turned'],
    ['a square does not turn', '@ Y . TL', 'left', 'Y TL . .', 'slid slid'],
    ['ice holds its piece, which stops others', '. *TL . TR', 'left', '. TL TR .', 'slid'],
    [
      'a join breaks the ice, and stays there for that move',
      '. *TL BR TR',
      'left',
      '. Y TR .',
      'slid joined thawed slid',
    ],
    ['what was in ice slides from the next move', '. *TL BR TR', 'left left', 'Y TR . .', 'slid slid'],
    ['a piece in ice does not slide into a join', '. TL *BR .', 'left', 'TL . BR .', 'slid'],
    ['a yellow in ice joins a yellow', '. *Y . Y', 'left', '. R . .', 'slid joined thawed'],
    ['two ices break in one move', '*Y Y *Y Y', 'left left', 'R R . .', undefined],
    ['the queue enters after the slide', '+R . . .', 'right', 'TL . . R', 'slid appeared', ['TL', 'BR']],
    ['the queue waits while a piece lies on the entry', '+ . . R', 'left', 'R . . .', 'slid blocked', ['TL']],
    [
      'a triangle that waited enters next',
      '+ . . R',
      'left right',
      'TL . . R',
      'slid appeared',
      ['TL', 'BR'],
    ],
    ['an empty queue leaves the entry an ordinary cell', '+ . . TL', 'left', 'TL . . .', 'slid'],
  ]) {
    it(rule, () => {
      // The last row's triangle keeps the puzzle from being won, and cannot move sideways.
      const game = puzzle(`${before} / . . . . / . . . . / X BL X X`, { queue });
      const answers = moves.split(' ').map((move) => game.play(move));
      expect(game.board[0]).to.equal(after);
      if (lastEvents) expect(typesOf(answers.at(-1))).to.equal(lastEvents);
    });
  }

  it('is won with no triangle, at most one yellow and an empty queue', () => {
    for (const row of ['R R Y', 'R . .', '*Y R .']) expect(puzzle(row).outcome, row).to.equal('won');
    for (const row of ['Y . Y', 'R TL .', '*Y Y .', '*BL . .'])
      expect(puzzle(row).outcome, row).to.equal(undefined);
    expect(puzzle('R + .', { queue: ['TL'] }).outcome).to.equal(undefined);
  });

  it('is not lost where nothing can move', () => {
    expect(puzzle('TL X . / X . .').outcome).to.equal(undefined);
  });

  it('refuses a move that slides nothing, which then neither counts, turns nor brings a triangle', () => {
    const game = puzzle('@TL . +', { queue: ['BR'] });
    const before = structuredClone(game.state);
    expect(game.play('left')).to.eql({ refused: 'unchanged' });
    expect(game.state).to.eql(before);
  });

  it('refuses moves after the win', () => {
    const game = puzzle('TL . BR');
    game.play('left');
    expect(game.play('right')).to.eql({ refused: 'over' });
  });

  it('previews the events of a move without playing it', () => {
    const game = puzzle('*TL . BR / @ . TR / . + .', { queue: ['BL'] });
    const before = structuredClone(game.state);
    const events = game.preview('left');
    expect(game.state).to.eql(before);
    expect(typesOf(events)).to.equal('slid joined thawed slid turned appeared');
    expect(game.play('left')).to.eql(events);
    expect(puzzle('TL . .').preview('up')).to.eql([]);
  });

  it('earns three stars in par, two within three more moves, and then one', () => {
    const starsAfter = (wasted) => {
      const game = puzzle('TL . BR', { par: 2 });
      for (let move = 0; move < wasted; move++) game.play(move % 2 ? 'up' : 'down');
      const inReach = game.stars;
      game.play('left');
      expect([game.outcome, game.score, game.stars]).to.eql(['won', wasted + 1, inReach]);
      return game.stars;
    };
    expect([1, 2, 4, 5].map(starsAfter)).to.eql([3, 2, 2, 1]);
  });

  it('refuses a saved state that no level could lead to', () => {
    const { state } = puzzle('TL X *BR / @ + .', { queue: ['TL'] });
    expect(v.is(PuzzleSchema, state)).to.equal(true);
    for (const change of [
      { turntables: [9] },
      { turntables: [1] },
      { entry: null },
      { grid: { ...state.grid, finest: 'G12' } },
      { grid: { ...state.grid, cells: state.grid.cells.with(0, { id: 0, shape: 'G3' }) } },
      { grid: { ...state.grid, rocks: [0] } },
      { grid: { ...state.grid, ice: [8] } },
    ])
      expect(v.is(PuzzleSchema, { ...state, ...change }), JSON.stringify(change)).to.equal(false);
  });
});
