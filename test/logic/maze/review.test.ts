import { expect } from 'chai';
import { dailyDeal } from '../../../src/logic/daily/day';
import { isInSight } from '../../../src/logic/maze/isInSight';
import { arcadeMaze } from '../../../src/logic/maze/levels';
import { Findings } from '../../../src/logic/maze/review/Findings';
import { sideOf } from '../../../src/logic/maze/rush/halves';
import { Playhead } from '../../../src/logic/replay/Playhead';
import { Timeline } from '../../../src/logic/replay/Timeline';
import { dealt } from '../../kits';
import { contentFor, definition } from './kit';
import { idle, recorded } from './recorded';

function studied(session) {
  const timeline = new Timeline(definition, contentFor(session.save.deal), session.replay);
  const findings = new Findings();
  const progress = [];
  Array.from(findings.study(timeline, () => progress.push(findings.progress)));
  return { session, timeline, findings, progress };
}

describe('Coin Chase’s Review', () => {
  let games;
  before(() => {
    const level = (number) => ({ mode: 'journey', seed: 'a', parameters: { level: `${number}` } });
    const deals = [
      { mode: 'classic', seed: 'a' },
      { mode: 'rush', seed: 'a' },
      level(32),
      level(40),
      dailyDeal('2026-12-06'),
    ];
    games = [...deals.map((deal) => recorded(deal, 45)), idle({ mode: 'classic', seed: 'b' })].map(studied);
  });

  it('names each catch and its chaser as the rules did, and ends on the game’s score', () => {
    for (const { session, timeline, findings } of games) {
      const deaths = [];
      const playhead = new Playhead(timeline);
      playhead.playTo(timeline.end, ({ events }) => {
        for (const { type, ghost } of events)
          if (type === 'death') deaths.push([playhead.moment.time, ghost]);
      });
      expect(findings.lessons.map(({ caught }) => [caught.time, caught.by])).to.eql(deaths);
      expect(findings.story.tallies.at(-1).score).to.equal(session.rules.score);
    }
  });

  it('every way out, played from its moment through the real rules, is still free three seconds after the catch', () => {
    const escapes = games.flatMap(({ timeline, findings }) =>
      findings.lessons.filter(({ escape }) => escape !== 'none').map((lesson) => ({ timeline, ...lesson })),
    );
    expect(escapes.length).to.be.at.least(8);
    for (const { timeline, caught, escape } of escapes) {
      const session = timeline.sessionAt(timeline.atTime(escape.time));
      const events = [];
      for (const [time, key] of escape.keys) {
        events.push(...session.advance(time - session.save.elapsed));
        session.play(key);
      }
      events.push(...session.advance(caught.time + 180 - session.save.elapsed));
      expect(events.map(({ type }) => type)).to.not.include('death');
      expect(caught.time - escape.time, 'time to react').to.be.within(30, 260);
    }
  });

  it('finds none in a corridor with no way out', () => {
    const session = idle({
      mode: 'custom',
      seed: 'a',
      parameters: { maze: 'BBBBBBBBB-BP....1CB-BBBBBBBBB' },
    });
    expect(studied(session).findings.lessons.map(({ escape }) => escape)).to.eql(['none', 'none', 'none']);
  });

  it('keeps each life’s route on the paths, where the hero was at that time', () => {
    for (const { timeline, findings } of games)
      for (const { time, x, y } of findings.story.lives.flatMap(({ route }) => route.slice(-3))) {
        const { hero } = timeline.sessionAt(timeline.atTime(time)).rules;
        expect(Math.hypot(hero.x - x, hero.y - y)).to.be.below(0.26);
      }
  });

  it('reports as it goes, and explains a catch only in the seconds round it', () => {
    const { findings } = games[0];
    expect(games.at(-1).progress).to.eql([0.25, 0.5, 0.75, undefined]);
    const { time } = findings.lessons[0].caught;
    const numbers = [-270, -170, 0, 60, 61].map((ticks) => findings.lessonAt(time + ticks)?.number);
    expect(numbers).to.eql([undefined, 1, 1, 1, undefined]);
  });
});

describe('Coin Chase’s log', () => {
  it('holds no key that changes nothing', () => {
    const session = dealt('maze', { mode: 'classic', seed: 'a' });
    for (const key of ['right', 'right', 'right', 'up', 'up', 'left', 'left']) {
      session.play(key);
      session.advance(2);
    }
    expect(session.replay.log.map(([, key]) => key)).to.eql(['right', 'up', 'left']);
  });
});

describe('Coin Chase’s rival', () => {
  it('is out of sight in another of Arcade’s mazes', () => {
    const [mine, theirs] = [0, 1].map(() => dealt('maze', { mode: 'arcade', seed: 'a' }).rules);
    expect(isInSight(theirs, mine)).to.equal(true);
    const later = definition.open({ ...theirs.state, maze: arcadeMaze('a', 2).rows.join('\n') });
    expect(isInSight(later, mine)).to.equal(false);
  });

  it('in Rush, shows only in a half that has the player’s walls', () => {
    const deal = { mode: 'rush', seed: 'a', parameters: {} };
    const mine = dealt('maze', deal).rules;
    const timeline = new Timeline(definition, contentFor(deal), recorded(deal, 20).replay);
    const playhead = new Playhead(timeline);
    while (playhead.session.rules.state.level < 2) playhead.playTo(timeline.atTime(playhead.moment.time + 1));
    const theirs = playhead.session.rules;
    const regrown = sideOf([...mine.maze.cells].findIndex((mark, cell) => mark !== theirs.maze.cells[cell]));
    const seen = [16, 28].map((cell) => {
      Object.assign(theirs.state.hero, { cell, progress: 0 });
      return isInSight(theirs, mine);
    });
    expect(seen).to.eql([regrown !== 'left', regrown !== 'right']);
  });

  it('counts a level’s coins, and elsewhere the score', () => {
    const level = recorded(dailyDeal('2026-11-30'), 3).rules;
    expect(definition.progress(level)).to.eql({
      count: level.maze.coins - level.coinsLeft,
      of: level.maze.coins,
    });
    const { rules } = recorded({ mode: 'rush', seed: 'a' }, 5);
    expect(definition.progress(rules)).to.eql({ count: rules.score });
  });
});
