import { expect } from 'chai';
import { mock } from 'node:test';
import { DIRECTIONS, STEP } from '../../../src/logic/geometry/direction';
import type { Tray } from '../../../src/objects/Tray';
import { Gestures } from '../../../src/platform/input/Gestures';
import { SpeedControls } from '../../../src/scenes/taquin/SpeedControls';

const centre = (cell) => ({ x: (cell % 4) * 100 + 50, y: Math.floor(cell / 4) * 100 + 50 });
const tray = {
  columns: 4,
  pitch: 100,
  area: { x: 0, y: 0, width: 400, height: 400 },
  centre,
  cellAt: ({ x, y }) =>
    Math.min(x, y) < 0 || Math.max(x, y) >= 400 ? undefined : Math.floor(y / 100) * 4 + Math.floor(x / 100),
};

/** Real gestures over a 4×4 board whose gap is in cell 5. `made` has each swipe's direction and each cell slid from. */
function board() {
  const made = [];
  const controls = new SpeedControls({
    tray: () => tray as Tray,
    tiles: () => Array.from({ length: 16 }, (_, cell) => (cell === 5 ? 0 : cell + 1)),
    hovers: () => true,
    swipe: (direction) => made.push(direction),
    slideFrom: (cell) => made.push(cell),
  });
  const act = (action) => {
    if (!controls.act(action) && action.type === 'direction' && !action.repeat) made.push(action.direction);
    return true;
  };
  const gestures = new Gestures({ act, zooms: false, followsFinger: true });
  const trace = (points) =>
    points.slice(1).forEach((to, leg) => {
      const from = points[leg];
      for (let part = 0.1; part < 1.05; part += 0.1)
        gestures.move(1, { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
    });
  const press = (points) => {
    gestures.down(1, points[0], true);
    trace(points);
  };
  return { made, gestures, press, trace };
}

describe('leading Taquin’s gap', () => {
  beforeEach(() => {
    mock.timers.enable({ apis: ['setTimeout', 'Date'] });
    mock.method(performance, 'now', () => Date.now());
  });
  afterEach(() => mock.reset());
  const pass = (milliseconds) => mock.timers.tick(milliseconds);

  it('a swipe makes one move, wherever it starts and however far or askew it goes', () => {
    for (let cell = 0; cell < 16; cell++)
      for (const direction of DIRECTIONS)
        for (const [length, drift] of [
          [40, 0],
          [300, 0],
          [300, 130],
        ]) {
          const { made, gestures, press } = board();
          const [from, { x, y }] = [centre(cell), STEP[direction]];
          press([from, { x: from.x + x * length + y * drift, y: from.y + y * length + x * drift }]);
          gestures.up(1);
          expect(made, `${length} from ${cell}`).to.eql([direction]);
        }
  });

  for (const start of [5, 6])
    it(`a stroke from cell ${start} that turns a corner slides each tile that it has passed`, () => {
      const { made, gestures, press } = board();
      press([start, 7, 11, 10].map(centre));
      gestures.up(1);
      expect(made).to.eql([6, 7, 11, 10]);
    });

  it('so does a straight one that lingers, but not one that was lost', () => {
    const [held, lost] = [board(), board()];
    for (const { press } of [held, lost]) press([5, 7].map(centre));
    lost.gestures.cancel(1);
    pass(320);
    held.gestures.up(1);
    expect([held.made, lost.made]).to.eql([[6, 7], []]);
  });

  it('a mouse leads from when it has rested on the gap until it leaves the toy', () => {
    const { made, trace } = board();
    const outside = { x: -40, y: 150 };
    trace([outside, centre(7), centre(5)]);
    expect(made).to.eql([]);
    pass(320);
    trace([centre(5), centre(4), outside, centre(7)]);
    expect(made).to.eql([4]);
  });
});
