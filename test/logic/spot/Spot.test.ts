import { expect } from 'chai';
import fs from 'node:fs';
import { Random } from '../../../src/logic/core/Random';
import { CLEAR_PIXELS, parseChangeList } from '../../../src/logic/spot/picture';
import { HINT_RADIUS, Spot } from '../../../src/logic/spot/Spot';
import { generatedPictures } from '../../../tools/pictures/generator/files';

const PICTURES = generatedPictures().map(({ category, id }) => {
  const list = JSON.parse(fs.readFileSync(`assets/spot/${category}/${id}/changes.json`, 'utf8'));
  return { id, changes: parseChangeList(list).changes };
});
const POND = PICTURES.find(({ id }) => id === 'forest-pond');
const deal = (seed, mode = 'classic', { id, changes } = POND) =>
  Spot.deal({ mode, seed, parameters: {} }, id, changes);

/** Five differences along y = 100, at these places and with these radii. */
function game(
  mode = 'classic',
  circles = [
    [100, 10],
    [300, 50],
    [380, 50],
    [600, 30],
    [800, 30],
  ],
) {
  const differences = circles.map(([x, radius]) => ({
    change: `at ${x}`,
    x,
    y: 100,
    radius,
    copy: 0,
    found: false,
  }));
  return new Spot({ ...deal('a', mode), differences });
}
const pick = (spot, x, reach = undefined) => spot.play({ type: 'pick', x, y: 100, reach });
const hit = (x, reach = undefined) => pick(game(), x, reach)[0].difference?.x;
const wait = (spot, seconds) => Array.from({ length: seconds * 60 }).flatMap(() => spot.tick());

describe('Spot the Difference', () => {
  it('the hit radius is the largest of 20 px, the change’s circle and a finger’s reach', () => {
    expect([hit(120), hit(121), hit(630), hit(631), hit(150, 54), hit(155, 54)]).to.eql([
      100,
      undefined,
      600,
      undefined,
      100,
      undefined,
    ]);
  });

  it('where two overlap, the nearer centre wins', () => {
    expect([hit(339), hit(341)]).to.eql([300, 380]);
  });

  it('a found difference does not count again, and costs nothing', () => {
    const spot = game();
    pick(spot, 100);
    expect(pick(spot, 105)).to.eql({ refused: 'alreadyFound' });
    expect([spot.board[1], spot.secondsLeft]).to.eql(['1/5', 80]);
  });

  it('there are 80 seconds, a miss costs 5, and the clock ends the game', () => {
    const spot = game();
    expect(pick(spot, 200)).to.eql([{ type: 'missed', x: 200, y: 100 }]);
    wait(spot, 74);
    expect([spot.secondsLeft, spot.outcome]).to.eql([1, undefined]);
    wait(spot, 1);
    expect(spot.outcome).to.equal('lost');
  });

  it('giving up ends the game, with 100 for each difference found', () => {
    const spot = game();
    pick(spot, 100);
    spot.play({ type: 'giveUp' });
    expect([spot.outcome, spot.score]).to.eql(['lost', 100]);
  });

  it('a win adds 10 for each whole second left', () => {
    const spot = game();
    wait(spot, 20.5);
    for (const { x } of spot.state.differences) pick(spot, x);
    expect([spot.outcome, spot.score]).to.eql(['won', 1090]);
  });

  it('relaxed has no clock: a burst of misses blocks input briefly, and slow misses do not', () => {
    const spot = game('relaxed');
    for (let miss = 0; miss < 10; miss++) {
      pick(spot, 200);
      expect(spot.blocked).to.equal(false);
      wait(spot, 20);
    }
    for (let miss = 0; miss < 3; miss++) pick(spot, 200);
    expect(pick(spot, 100)).to.eql({ refused: 'blocked' });
    expect(wait(spot, 3)).to.eql([{ type: 'unblocked' }]);
    pick(spot, 100);
    expect([spot.score, spot.secondsLeft, spot.outcome]).to.eql([100, undefined, undefined]);
  });

  it('a hint’s ring holds a difference not yet found, and stays until that is', () => {
    for (let seed = 0; seed < 30; seed++) {
      const spot = new Spot(deal(String(seed)));
      while (!spot.outcome) {
        spot.play({ type: 'hint' });
        const ring = { ...spot.state.hint };
        spot.play({ type: 'hint' });
        const { x, y, radius, found } = spot.state.differences[ring.index];
        expect([spot.state.hint, found]).to.eql([ring, false]);
        expect(Math.hypot(x - ring.x, y - ring.y) + radius).to.be.at.most(HINT_RADIUS);
        spot.play({ type: 'pick', x, y });
        expect(spot.state.hint).to.equal(null);
      }
    }
  });

  for (const picture of PICTURES) {
    it(`${picture.id} deals five changes afresh: well apart, differing in kind, on either copy`, () => {
      const pixels = { classic: [], expert: [] };
      const sets = new Set();
      const copies = new Set();
      for (let seed = 0; seed < 80; seed++) {
        const mode = seed % 2 ? 'expert' : 'classic';
        const { differences } = deal(String(seed), mode, picture);
        const changes = differences.map(({ change }) => picture.changes.find(({ id }) => id === change));
        changes.forEach((one, index) => {
          expect(changes.filter(({ kind }) => kind === one.kind).length).to.be.at.most(2);
          for (const other of changes.slice(0, index))
            expect(Math.hypot(one.x - other.x, one.y - other.y)).to.be.above(one.radius + other.radius + 29);
        });
        pixels[mode].push(...changes.map((change) => change.pixels));
        if (mode === 'classic')
          sets.add(
            changes
              .map(({ id }) => id)
              .sort()
              .join(),
          );
        for (const { copy } of differences) copies.add(copy);
      }
      const median = (values) => values.toSorted((a, b) => a - b)[values.length / 2];
      expect(Math.min(...pixels.classic)).to.be.at.least(CLEAR_PIXELS);
      expect(median(pixels.expert)).to.be.below(CLEAR_PIXELS);
      expect([sets.size >= 36, copies.size]).to.eql([true, 2]);
    });
  }

  it('clicking blindly over a grid wins under 2% of 1,000 timed games, even with a finger on a phone', () => {
    for (const [columns, rows] of [
      [5, 4],
      [7, 5],
      [12, 8],
    ]) {
      let wins = 0;
      for (let seed = 0; seed < 1000; seed++) {
        const spot = new Spot(deal(String(seed), 'classic', PICTURES[seed % PICTURES.length]));
        for (const cell of Random.stream(String(seed), 'blind').shuffled([...Array(columns * rows).keys()])) {
          const [x, y] = [
            (((cell % columns) + 0.5) * 900) / columns,
            ((Math.floor(cell / columns) + 0.5) * 600) / rows,
          ];
          spot.play({ type: 'pick', x, y, reach: (22 * 900) / 372 });
        }
        if (spot.outcome === 'won') wins++;
      }
      expect(wins).to.be.below(20);
    }
  });

  it('a pinned seed deals the same differences as ever', () => {
    expect(deal('pinned').differences.map(({ change, copy }) => `${change} ${copy}`)).to.eql([
      'nest-resized 0',
      'snail-resized 1',
      'owl-gone 0',
      'shirt-recoloured 1',
      'duck-mirrored 1',
    ]);
  });
});

describe('Spot: what the player sees is what counts', () => {
  it('a click anywhere in a found difference’s ring is no miss, though its hit circle is smaller', () => {
    const spot = game();
    pick(spot, 100);
    const click = (x) => spot.play({ type: 'pick', x, y: 100, pen: 7 });
    expect([click(136), spot.secondsLeft]).to.eql([{ refused: 'alreadyFound' }, 80]);
    expect([click(150)[0].type, spot.secondsLeft]).to.eql(['missed', 75]);
  });

  it('the clock of a win shows the seconds that its bonus is paid for', () => {
    const spot = game();
    wait(spot, 1.5);
    for (const { x } of spot.state.differences) pick(spot, x);
    expect([spot.secondsLeft, spot.score]).to.eql([78, 500 + 780]);
  });
});
