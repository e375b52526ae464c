import { expect } from 'chai';
import { readFileSync } from 'node:fs';
import { Random } from '../../../src/logic/core/Random';
import { ALL_LEVELS, chapterOf, levelsOf, readLevel } from '../../../src/logic/journey/levels';
import { LevelSchema } from '../../../src/logic/maze/level';
import { parseMaze } from '../../../src/logic/maze/parseMaze';
import { nextTurn } from '../../../src/logic/maze/nextTurn';
import { blindPlayer } from '../../../tools/bench/blindPlayer';
import { playOut } from '../../../tools/bench/mazePlayer';
import { contentFor, definition } from './kit';
import { put, run, runUntil } from './play';
import { solve } from './solve';

function open(level, seed = 'a') {
  const deal = { mode: 'journey', seed, parameters: { level: String(level) } };
  return definition.open(definition.deal(deal, contentFor(deal)));
}

function replay(game, keys) {
  for (const [ticks, key] of keys) {
    run(game, ticks);
    game.play(key);
  }
  run(game, 360);
  return game;
}

function getCaught(game) {
  game.play('left');
  const { x, y } = game.maze.point(game.state.ghosts[0].cell);
  put(game, game.state.hero, x, y, game.state.ghosts[0].facing);
  runUntil(game, 'death');
  run(game, 60);
}

describe('Coin Chase’s Journey', () => {
  for (const level of ALL_LEVELS) {
    it(`level ${level} gives three stars to a player with 250 ms reactions, whatever the seed`, () => {
      const game = replay(open(level, 'another'), solve(open(level).state));
      expect(game).to.include({ outcome: 'won', stars: 3, coinsLeft: 0 });
    });
  }

  it('a chaser shows its plan only while it is a danger', () => {
    const game = open(2);
    const shown = ['chase', 'frightened', 'eaten'].map((state) => {
      game.state.ghosts[0].state = state;
      return game.shownPlans[0] !== undefined;
    });
    expect(shown).to.eql([true, false, false]);
  });

  it('each chapter’s levels have its pieces, and none from a later one', () => {
    const ideas = [/[1-4G]/, /[UDLR]/, /[KO]/, /[789Z]/, /E/];
    for (const level of ALL_LEVELS) {
      const last = ideas.findLastIndex((pieces) => pieces.test(open(level).maze.cells));
      expect(last, `level ${level}`).to.equal(chapterOf(level));
    }
  });

  it('chapter 1 meets the chasers one at a time, with their plans shown', () => {
    const met = levelsOf(0).map((level) => [...new Set(open(level).ghosts.map(({ name }) => name))].join());
    expect(met.slice(0, 5)).to.eql(['clyde', 'blinky', 'blinky', 'pinky', 'inky']);
    expect(ALL_LEVELS.filter((level) => open(level).showsPlans)).to.eql(levelsOf(0));
  });

  it('no two levels have the same walls', () => {
    const walls = ALL_LEVELS.map((level) => open(level).state.maze.replace(/[^B\n]/g, ' '));
    expect(new Set(walls).size).to.equal(40);
  });

  it('a lost life and a missed time each cost one star, apart from the other', () => {
    const [caught, late] = [open(6), open(6)];
    getCaught(caught);
    expect(caught).to.include({ isUnscathed: false, isInTime: true, stars: 2 });
    const keys = solve(late.state);
    late.journey.ticks = late.journey.mark - 60;
    expect(replay(late, keys)).to.include({ outcome: 'won', isUnscathed: true, stars: 2 });
    caught.journey.ticks = caught.journey.mark + 1;
    expect(caught.stars).to.equal(1);
  });

  it('its time stands still from a catch until the next key', () => {
    const game = open(6);
    getCaught(game);
    run(game, 100);
    expect(game.journey.ticks).to.equal(1);
  });

  it('three catches lose a level, but not one of the tutorial', () => {
    const outcomes = [3, 4].map((level) => {
      const game = open(level);
      for (let life = 0; life < 3; life++) getCaught(game);
      return game.outcome;
    });
    expect(outcomes).to.eql([undefined, 'lost']);
  });

  it('the tutorial gives three stars for doing only what the hand shows', () => {
    for (const level of [1, 2, 3]) {
      const game = open(level);
      playOut(game, () => {
        const turn = nextTurn(game);
        if (!turn) return undefined;
        const { x, y } = game.maze.point(turn.cell);
        return Math.hypot(x - game.hero.x, y - game.hero.y) < 0.4 ? turn.way : undefined;
      });
      expect([game.outcome, game.stars], `level ${level}`).to.eql(['won', 3]);
    }
  });

  it('past the tutorial, random or cycling keys earn no three stars', () => {
    for (const level of ALL_LEVELS.slice(3))
      for (const cycles of [true, false]) {
        const game = open(level);
        playOut(game, blindPlayer(Random.stream('blind', `${level}`), cycles), () => game.stars < 3);
        expect(game.stars, `level ${level}`).to.be.below(3);
      }
  });

  it('a level whose maze cannot be played is refused as damaged', () => {
    const levels = JSON.parse(readFileSync('assets/maze/levels.json', 'utf8'));
    levels[24].rows = levels[24].rows.map((row) => row.replace('B7c', 'Bcc'));
    expect(() => parseMaze(levels[24].rows.join('\n'))).to.throw();
    expect(() => readLevel(JSON.stringify(levels), 25, LevelSchema))
      .to.throw()
      .that.deep.includes({ kind: 'levelDamaged', details: { level: 25, place: 'rows' } });
  });
});
