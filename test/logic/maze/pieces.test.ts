import { expect } from 'chai';
import fc from 'fast-check';
import * as v from 'valibot';
import { Random } from '../../../src/logic/core/Random';
import { DIRECTIONS } from '../../../src/logic/geometry/direction';
import { CoinChase } from '../../../src/logic/maze/CoinChase';
import { ECHO_TICKS } from '../../../src/logic/maze/echoes';
import { mazeFromParameter, mazeToParameter, parseMaze } from '../../../src/logic/maze/parseMaze';
import { CoinChaseSchema } from '../../../src/logic/maze/state';
import { alone, only, open, put, refusal, run, runUntil, xy } from './play';

const custom = (rows) => open('custom', { maze: rows.join('-') });
const names = (rows) => custom(rows).ghosts.map(({ name }) => name);
const ticksUntil = (game, isDone) => {
  let ticks = 0;
  for (; !isDone() && ticks < 2000; ticks++) game.tick();
  return ticks;
};

describe('a stream', () => {
  const RING = ['BBBBBBBBB', 'BPRRRRRDB', 'BCBBBBBDB', 'BCCCCCCCB', 'BBBBBBBBB'];

  it('is quicker than a path, and carries the hero round its bend', () => {
    const game = alone(RING);
    game.play('right');
    expect(ticksUntil(game, () => game.hero.y === 3)).to.be.below((8 * 9) / 1.5);
    expect(xy(game.hero)).to.eql([7, 3]);
  });

  it('cannot be entered or swum against its flow', () => {
    const game = alone(RING);
    game.play('right');
    run(game, 20);
    game.play('left');
    expect(game.hero.facing).to.equal('right');
    run(game, 60);
    game.play('up');
    run(game, 30);
    expect(xy(game.hero)).to.eql([7, 3]);
  });

  it('sends a chaser the long way round', () => {
    const game = custom(['BBBBBBB', 'BPRR1CB', 'BCBBBCB', 'BCCCCCB', 'BBBBBBB']);
    game.play('left');
    game.play('up');
    put(game, game.state.hero, 1, 1, 'up');
    expect(ticksUntil(game, () => game.phase === 'dying')).to.be.above(8 * 9);
  });
});

describe('gates', () => {
  const YARD = ['BBBBBBBBB', 'BCKPSCOCB', 'BBBBBBBBB'];

  it('swap each time that the hero steps on a switch', () => {
    const game = alone(YARD);
    game.play('right');
    run(game, 60);
    expect(game.board[1]).to.equal('BCO SPKCB');
    game.play('left');
    run(game, 60);
    expect(game.board[1]).to.equal('BCKPS OCB');
  });

  it('stay as they are when the hero turns late on a switch', () => {
    const game = alone(['BBBBBB', 'BPSCKC', 'BBCBBB', 'BBBBBB']);
    game.play('right');
    run(game, 11);
    game.play('down');
    run(game, 30);
    expect([xy(game.hero), game.state.swapped]).to.eql([[2, 2], true]);
  });

  it('hold a chaser until they open, and go back when a life is lost', () => {
    const game = custom(['BBBBBBBBB', 'B1KCP.SCB', 'BBBBBBBBB']);
    game.play('left');
    run(game, 90);
    expect(xy(game.ghosts[0])).to.eql([1, 1]);
    game.play('right');
    runUntil(game, 'switch');
    put(game, game.state.hero, 4, 1, 'up');
    runUntil(game, 'death');
    run(game, 60);
    expect(game.board[1]).to.equal('B1K P SCB');
  });
});

describe('a burrow', () => {
  it('leads to its twin, and out by the way that is open', () => {
    const game = alone(['BBBBBB', 'BPC7BB', 'BBBBBB', 'BCCC7B', 'BBBBBB']);
    game.play('right');
    expect(xy(runUntil(game, 'burrow').cell)).to.eql([4, 3]);
    expect(xy(runUntil(game, 'levelCleared').cell)).to.eql([1, 3]);
  });

  it('lets a chaser follow, and its eyes go home', () => {
    const game = custom(['BBBBBBBB', 'BCTP..7B', 'BBBBBBBB', 'B1....7B', 'BBBBBBBB']);
    game.play('right');
    put(game, game.state.hero, 3, 1, 'up');
    ticksUntil(game, () => game.ghosts[0].y === 1);
    game.state.ghosts[0].state = 'frightened';
    runUntil(game, 'ghostEaten');
    ticksUntil(game, () => game.ghosts[0].state === 'chase');
    expect(xy(game.ghosts[0]).map(Math.round)).to.eql([1, 3]);
  });
});

describe('a sleeper', () => {
  it('lets the hero by, stirs for a second, and then gives chase', () => {
    const game = custom(['BBBBBBBBBBBB', 'BCP...Z....B', 'BBBBBBBBBBBB']);
    game.play('right');
    runUntil(game, 'stir');
    expect(Math.round(game.hero.x)).to.equal(5);
    expect(ticksUntil(game, () => game.ghosts[0].state === 'chase')).to.equal(60);
    expect(runUntil(game, 'death').ghost).to.equal('sleeper');
  });

  it('sleeps on behind a hedge', () => {
    const game = custom(['BBBBBBB', 'BP...CB', 'BBBBB.B', 'BCZ...B', 'BBBBBBB']);
    game.play('right');
    expect(run(game, 200).map(({ type }) => type)).to.eql(['coin']);
  });
});

describe('Echo', () => {
  const LOOP = ['BBBBBBBBBB', 'BP.......B', 'B.BBBBBB.B', 'B........B', 'BEBBBBBBCB', 'BBBBBBBBBB'];

  it('is where the hero was two seconds ago, and catches him when he stands still', () => {
    const game = custom(LOOP);
    const route = [];
    for (const [way, ticks] of [
      ['right', 60],
      ['down', 15],
      ['left', 70],
    ]) {
      game.play(way);
      for (let tick = 0; tick < ticks; tick++) route.push((game.tick(), xy(game.hero)));
    }
    expect(xy(game.ghosts[0])).to.eql(route.at(-1 - ECHO_TICKS));
    expect(runUntil(game, 'death').ghost).to.equal('echo');
  });

  it('does not appear on top of a hero who has not left the start', () => {
    const game = custom(LOOP);
    game.play('right');
    put(game, game.state.hero, 1, 1, 'up');
    expect(run(game, 400)).to.eql([]);
  });
});

describe('which chasers a maze has', () => {
  it('is those that it marks, or else the usual four', () => {
    expect(names(['P.C.3.3.1'])).to.eql(['blinky', 'inky', 'inky']);
    expect(names(['P.C.E.Z'])).to.eql(['sleeper', 'echo']);
    expect(names(['P.C.G.Z'])).to.eql(['blinky', 'pinky', 'inky', 'clyde', 'sleeper']);
    expect(names(['P.C.G.2'])).to.eql(['pinky']);
    expect(names(['P.C..R.'])).to.have.length(4);
  });
});

describe('the newer modes', () => {
  const feast = (mode) => {
    const game = new CoinChase({ ...custom(['BBBBBBBBBB', 'BCPT.11111B']).state, mode });
    game.play('right');
    return run(game, 200).flatMap(({ type, points }) => (type === 'ghostEaten' ? [points] : []));
  };

  it('double the points for each chaser on one token, up to 80, which the released ones do not', () => {
    expect(feast('rush')).to.eql([10, 20, 40, 80, 80]);
    expect(feast('custom')).to.eql([10, 10, 10, 10, 10]);
  });

  it('start on any direction', () => {
    const game = new CoinChase({ ...only(open(), 'blinky').state, mode: 'rush' });
    expect([game.play('up'), game.phase]).to.eql([[], 'playing']);
  });
});

describe('a maze with pieces', () => {
  for (const [fault, [text, expected]] of Object.entries({
    'a burrow with no twin': ['BPC7B\nB8 8B', 'mazeLoneBurrow 1 4'],
    'a third burrow': ['B7PC77B', 'mazeThirdBurrow 1 6'],
    'a burrow that comes out in a wall': ['BPC7B7B', 'mazeNoRoom 1 6'],
    'a gate with no switch': ['BPCOB', 'mazeNoSwitch 1 4'],
    'a switch with no gate': ['BPCSB', 'mazeNoGate 1 4'],
    'a coin upstream': ['BPCLCB', 'mazeCutOffCoin 1 5'],
    'a switch behind its own gate': ['BPKSCB', 'mazeCutOffCoin 1 5'],
    'a stream with no way back': ['BCPCRRCB', 'mazeTrap 1 5'],
    'a switch that shuts the hero in': ['BCPOSB', 'mazeTrap 1 5'],
    'a chaser that is walled in': ['BPCB1B', 'mazeNoRoom 1 5'],
    'four Echoes': ['PCEEEE', 'mazeTooManyEchoes 1 6'],
    'thirteen chasers': [`PC${'Z'.repeat(13)}`, 'mazeTooManyChasers 1 15'],
    'a piece in another notation': ['#P.K#', 'mazeCharacter 1 4'],
  })) {
    it(`is refused with its place for ${fault}`, () => expect(refusal(text)).to.equal(expected));
  }

  it('may begin with a stream that leaves no coin behind', () => {
    expect(refusal('BPRRCCB')).to.equal('accepted');
  });

  it('whatever it holds, is refused or can be linked to, played, and saved at any moment', () => {
    const patches = fc.array(
      fc.tuple(fc.nat(34), fc.constantFrom(...'UDLRUDLRBBBTTZE1234G', '77', '88', 'KS', 'OS', 'KOS')),
      { maxLength: 9 },
    );
    let played = 0;
    fc.assert(
      fc.property(patches, (edits) => {
        const cells = [...'CCCCCCCCBCBCBCCCCCCCCCBCBCBCCCCCCCC'];
        for (const [at, patch] of edits)
          [...patch].forEach((mark, index) => (cells[(at + index * 16) % cells.length] = mark));
        const text = cells.join('').replace(/.{7}/g, '$&\n');
        if (refusal(text) !== 'accepted') return;
        const link = mazeToParameter(parseMaze(text));
        expect(link).to.match(/^[\w.-]+$/);
        expect(mazeFromParameter(link).rows).to.eql(parseMaze(text).rows);
        const game = open('custom', { maze: link });
        const random = Random.stream(text, 'player');
        for (let turn = 0; turn < 40 && !game.outcome; turn++) {
          game.play(random.pick(DIRECTIONS));
          run(game, 13);
          const seen = game.ghostPlans.flatMap(({ path }) => path).concat(game.hero, game.ghosts);
          expect(seen.filter(({ x, y }) => game.maze.rows[Math.round(y)]?.[Math.round(x)] === 'B')).to.eql(
            [],
          );
        }
        const resumed = new CoinChase(v.parse(CoinChaseSchema, JSON.parse(JSON.stringify(game.state))));
        expect(run(resumed, 100)).to.eql(run(game, 100));
        expect(resumed.state).to.eql(game.state);
        played++;
      }),
      { seed: 1, numRuns: 300 },
    );
    expect(played).to.be.above(120);
  });
});
