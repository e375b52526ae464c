import { expect } from 'chai';
import { Gestures } from '../../../src/platform/input/Gestures';

function stroke(...points) {
  const actions = [];
  const gestures = new Gestures((action) => actions.push(action));
  const [first, ...rest] = points.map(([x, y]) => ({ x, y }));
  gestures.down(1, first);
  for (const point of rest) gestures.move(1, point);
  gestures.up(1, true);
  return actions.filter(({ type }) => type !== 'drag');
}

describe('Gestures', () => {
  it('a finger that wobbles still taps, where it first landed', () => {
    expect(stroke([50, 50], [56, 54])).to.eql([{ type: 'tap', touch: true, double: false, x: 50, y: 50 }]);
  });

  it('a long swipe is one move, and a turn within it is marked as a repeat', () => {
    const moves = stroke([0, 0], [30, 4], [250, 10], [252, 60]).map(({ direction, repeat }) => [
      direction,
      repeat,
    ]);
    expect(moves).to.eql([
      ['right', false],
      ['down', true],
    ]);
  });

  it('two fingers zoom, and neither taps nor swipes', () => {
    const actions = [];
    const gestures = new Gestures((action) => actions.push(action));
    gestures.down(1, { x: 0, y: 0 });
    gestures.down(2, { x: 50, y: 0 });
    gestures.move(2, { x: 100, y: 0 });
    for (const id of [1, 2]) gestures.up(id, true);
    expect(actions).to.eql([
      { type: 'drag', by: { x: 25, y: 0 } },
      { type: 'zoom', factor: 2, centre: { x: 50, y: 0 } },
    ]);
  });
});
