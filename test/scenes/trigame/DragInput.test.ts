import { expect } from 'chai';
import { DragInput } from '../../../src/scenes/trigame/DragInput';

/** `finger()` lands one at 0,0. The log has what was shown, hidden and moved. */
function setUp() {
  const log = [];
  const preview = (direction) => {
    log.push(`show ${direction}`);
    return { pull: () => undefined, end: () => log.push('hide') };
  };
  const dragInput = new DragInput(preview, (direction) => log.push(`move ${direction}`));
  const finger = () => {
    const start = { x: 0, y: 0 };
    return (x, y, phase = 'moved') => dragInput.follow({ type: 'finger', phase, start, point: { x, y } });
  };
  return { log, finger };
}

function drag(points, end = 'lifted') {
  const { log, finger } = setUp();
  const reach = finger();
  for (const point of points) reach(...point);
  reach(...points.at(-1), end);
  return log.join(', ');
}

// prettier-ignore
describe('Sliding glass by a drag', () => {
  it('shows a move, and makes it once when the finger lifts', () => {
    expect(drag([[-22, 0], [-90, 8], [-200, 30]])).to.equal('show left, hide, move left');
    expect(drag([[0, 22]])).to.equal('show down, hide, move down');
  });

  it('makes no move after a wobble, a return to near the start, or a lost finger', () => {
    expect(drag([[14, 3]])).to.equal('');
    expect(drag([[120, 0], [30, 5]])).to.equal('show right, hide');
    expect(drag([[120, 0]], 'lost')).to.equal('show right, hide');
  });

  it('follows a change of mind, but not a waver along the diagonal', () => {
    expect(drag([[60, 0], [60, -65], [60, -55]])).to.equal('show right, hide, move right');
    expect(drag([[60, 0], [40, -90]])).to.equal('show right, hide, show up, hide, move up');
  });

  it('makes one move of a swipe with two fingers, whichever lifts first', () => {
    for (const order of [[0, 1], [1, 0]]) {
      const { log, finger } = setUp();
      const fingers = [finger(), finger()];
      for (const x of [30, 60]) for (const reach of fingers) reach(x, 0);
      for (const index of order) fingers[index](60, 0, 'lifted');
      expect(log).to.deep.equal(['show right', 'hide', 'move right']);
    }
  });
});
