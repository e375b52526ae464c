import { expect } from 'chai';
import { Gestures } from '../../../src/platform/input/Gestures';

function board(zooms = false) {
  const actions = [];
  return { actions, gestures: new Gestures({ zooms, act: (action) => actions.push(action) }) };
}

function stroke(...points) {
  const { actions, gestures } = board();
  const [first, ...rest] = points.map(([x, y]) => ({ x, y }));
  gestures.down(1, first, true);
  for (const point of rest) gestures.move(1, point);
  gestures.up(1);
  return actions.filter(({ type }) => type !== 'drag');
}

describe('Gestures', () => {
  it('a finger that wobbles still taps, where it first landed', () => {
    expect(stroke([50, 50], [56, 54])).to.eql([{ type: 'tap', touch: true, x: 50, y: 50 }]);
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

  it('elsewhere two thumbs each tap, in the order in which they landed', () => {
    for (const lifting of [
      [1, 2],
      [2, 1],
    ]) {
      const { actions, gestures } = board();
      for (const id of [1, 2]) gestures.down(id, { x: id * 100, y: 0 }, true);
      for (const id of lifting) gestures.up(id);
      expect(actions.map(({ type, x }) => `${type} ${x}`)).to.eql(['tap 100', 'tap 200']);
    }
  });

  it('and one can swipe before the other has lifted from its own swipe', () => {
    const { actions, gestures } = board();
    gestures.down(1, { x: 0, y: 0 }, true);
    gestures.move(1, { x: 40, y: 0 });
    gestures.down(2, { x: 200, y: 0 }, true);
    gestures.move(2, { x: 200, y: 40 });
    expect(actions.flatMap(({ direction }) => direction ?? [])).to.eql(['right', 'down']);
  });

  it('on a board that zooms, two fingers neither tap nor swipe', () => {
    const { actions, gestures } = board(true);
    gestures.down(1, { x: 0, y: 0 });
    gestures.down(2, { x: 50, y: 0 });
    gestures.move(2, { x: 100, y: 0 });
    for (const id of [1, 2]) gestures.up(id);
    expect(actions).to.eql([
      { type: 'drag', by: { x: 25, y: 0 } },
      { type: 'zoom', factor: 2, centre: { x: 50, y: 0 } },
    ]);
  });
});
