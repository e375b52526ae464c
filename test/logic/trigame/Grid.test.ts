import { expect } from 'chai';
import { Grid } from '../../../src/logic/trigame/Grid';
import { SHAPES } from '../../../src/logic/trigame/shapes';
import { open, shapes } from './boards';

/** Slides one line: the top row for left and right, the left column for up and down. */
function slideLine(direction, line) {
  const stride = direction === 'left' || direction === 'right' ? 1 : 5;
  const cells = Array(25).fill(undefined);
  line.split(' ').forEach((shape, place) => (cells[place * stride] = shape === '.' ? undefined : shape));
  const grid = new Grid(Grid.of(cells));
  const points = grid.slide(direction).reduce((sum, event) => sum + (event.points ?? 0), 0);
  return [[0, 1, 2, 3, 4].map((place) => shapes(grid)[place * stride]).join(' '), points];
}

describe('the TriGame grid', () => {
  for (const [rule, direction, before, after, points] of [
    ['2. every piece slides as far as it goes', 'right', 'R . TL . .', '. . . R TL', 0],
    ['3. long edges join across a distance', 'left', 'TL . BR . .', 'Y . . . .', 2],
    ['3. triangles back to back do not join', 'left', 'BR TL . . .', 'BR TL . . .', 0],
    ['3. BL left of TR joins', 'right', 'BL TR . . .', '. . . . Y', 2],
    ['3. TR above BL joins', 'up', 'TR BL . . .', 'Y . . . .', 2],
    ['3. BL above TR does not join', 'down', 'BL TR . . .', '. . . BL TR', 0],
    ['4. two yellows join into a red', 'down', 'Y . . Y .', '. . . . R', 8],
    ['4. reds slide and never join', 'left', '. R . R .', 'R R . . .', 0],
    ['5. pairs resolve from the wall moved towards', 'right', 'Y Y Y . .', '. . . Y R', 8],
    ['5. a new yellow does not join the one ahead', 'left', 'Y TL BR . .', 'Y Y . . .', 2],
    ['5. a new yellow does not join the one behind', 'left', 'TL BR Y . .', 'Y Y . . .', 2],
    ['5. two pairs join in one line', 'up', 'TL BR TR BL .', 'Y Y . . .', 4],
  ]) {
    it(`Classic ${rule}`, () => expect(slideLine(direction, before)).to.eql([after, points]));
  }

  it('Classic 3. no other two shapes join', () => {
    const pairs = SHAPES.flatMap((first) => SHAPES.map((second) => `${first} ${second}`));
    const joining = (direction) => pairs.filter((pair) => slideLine(direction, pair)[1] > 0);
    for (const direction of ['left', 'right']) expect(joining(direction)).to.eql(['TL BR', 'BL TR', 'Y Y']);
    for (const direction of ['up', 'down']) expect(joining(direction)).to.eql(['TL BR', 'TR BL', 'Y Y']);
  });

  it('pieces keep their ids, and a join names both of them and the new piece', () => {
    const { grid } = open('TL . BR R');
    expect(grid.slide('left')).to.eql([
      { type: 'slid', id: 2, from: 2, to: 0 },
      { type: 'joined', ids: [0, 2], piece: { id: 16, shape: 'Y' }, cell: 0, points: 2 },
      { type: 'slid', id: 3, from: 3, to: 1 },
    ]);
    expect(grid.cells[1]).to.eql({ id: 3, shape: 'R' });
  });

  it('lists once each pair that some move would join, and changes nothing by it', () => {
    const game = open('Y Y Y . / TL . . BR / . . . . / BR TL . .');
    const before = structuredClone(game.state);
    expect(game.grid.pairs.map(String)).to.have.members(['0,1', '1,2', '4,7', '4,12']);
    expect(game.state).to.eql(before);
  });

  it('a block of reds does not wrap round the edge, and no red clears twice', () => {
    expect(open('. . R / R . R / R . .').grid.clearBlocks()).to.eql([]);
    const { grid } = open('R R R / R R R');
    expect(grid.clearBlocks()).to.eql([
      { type: 'cleared', ids: [0, 1, 3, 4], cells: [0, 1, 3, 4], points: 20 },
    ]);
    expect(shapes(grid).join(' ')).to.equal('. . R . . R . . .');
  });
});
