import { expect } from 'chai';
import { Timeline } from '../../../src/logic/replay/Timeline';
import { judge } from '../../../src/logic/spot/review/judge';
import { allOf, storyOf } from '../../../src/logic/spot/review/story';
import { viewOf } from '../../../src/logic/spot/review/view';
import { changesOf, definition, PICTURES } from './kit';
import { finds, scripted } from './scripted';

function played(script, deal = {}) {
  const session = scripted(script, deal);
  return { session, story: storyOf(new Timeline(definition, session.content, session.replay)) };
}

describe('Spot’s Review', () => {
  it('tells the finds and the wrong taps in order, and then what was missed', () => {
    const { session, story } = played([3, 'find', 2, 'wrong', 'near', 'hint', 4, 'find', 80]);
    expect(story.map(({ kind, number, at }) => `${kind} ${number} at ${at.time / 60}`)).to.eql([
      'find 1 at 3',
      'wrong 1 at 5',
      'wrong 2 at 5',
      'find 2 at 9',
      ...[1, 2, 3].map((number) => `missed ${number} at 70`),
    ]);
    expect(allOf(story, 'find').map(({ search, wasHinted }) => [search / 60, wasHinted])).to.eql([
      [3, false],
      [6, true],
    ]);
    expect(judge(story).drought).to.equal(61 * 60);
    expect(allOf(story, 'wrong').map(({ wasNear }) => wasNear)).to.eql([false, true]);
    expect(allOf(story, 'missed').map(({ change, copy }) => [change.id, copy])).to.eql(
      session.rules.state.differences.filter(({ found }) => !found).map(({ change, copy }) => [change, copy]),
    );
  });

  it('follows a marathon over its pictures, and counts no download as a search', () => {
    const { session, story } = played([...finds(3, 1), 20, 'next', 2, 'find', 'giveUp'], {
      mode: 'marathon',
    });
    const [first, second] = session.content.tour.map(({ id }) => id);
    expect(story.map(({ kind, picture, number }) => [kind, picture, number])).to.eql([
      ...[1, 2, 3].map((number) => ['find', first, number]),
      ['find', second, 1],
      ['missed', second, 1],
      ['missed', second, 2],
    ]);
    expect(judge(story)).to.include({
      theme: 'run',
      pace: 75,
      found: 4,
      missed: 2,
      cleared: 1,
      drought: undefined,
    });
  });

  it('names what most marked a game', () => {
    const scripts = {
      blank: ['giveUp'],
      hasty: ['wrong', 'wrong', 'wrong', ...finds(5, 1)],
      oneShort: [...finds(4, 1), 80],
      unfinished: [...finds(2, 1), 80],
      helped: ['hint', ...finds(5, 1)],
      stuck: [...finds(4, 2), 30, 'find'],
      quick: ['wrong', ...finds(5, 6)],
      steady: finds(5, 10),
    };
    for (const [theme, script] of Object.entries(scripts))
      expect(judge(played(script).story).theme).to.equal(theme);
  });

  it('a close view holds all of its change, and nothing outside the picture', () => {
    for (const change of PICTURES.flatMap((id) => changesOf(id).changes)) {
      const { x, y, radius } = viewOf({ kind: 'missed', change });
      const room = Math.min(x, y, 900 - x, 600 - y);
      expect(room).to.be.at.least(radius - 1e-9);
      for (const [middle, own, most] of [
        [x, change.x, 900],
        [y, change.y, 600],
      ]) {
        expect(middle - radius).to.be.at.most(Math.max(0, own - change.radius));
        expect(middle + radius + 1e-9).to.be.at.least(Math.min(most, own + change.radius));
      }
    }
  });
});
