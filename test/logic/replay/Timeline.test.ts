import { expect } from 'chai';
import { Random } from '../../../src/logic/core/Random';
import { DamagedSave } from '../../../src/logic/core/Save';
import { Session } from '../../../src/logic/core/Session';
import { JOURNEY } from '../../../src/logic/journey/levels';
import { Playhead } from '../../../src/logic/replay/Playhead';
import { Timeline } from '../../../src/logic/replay/Timeline';
import { copy, dealt, KITS, TESTED } from '../../kits';

/** A random game with undos, hints and moves that share a tick, and all the events that it gave. */
function played(kit, deal, random) {
  const [session, events] = [dealt(kit.id, deal), []];
  for (let turns = 0; turns < 200 && !session.rules.outcome; turns++) {
    const roll = random.below(12);
    if (roll < 2) session.undo();
    else if (roll === 2) session.takeHint();
    else {
      const answer = session.play(kit.anyMove(session.rules, random));
      if (!('refused' in answer)) events.push(...copy(answer));
    }
    if (random.below(3)) events.push(...copy(session.advance(random.below(kit.ticks))));
  }
  return { replay: copy(session.replay), events };
}

function anyMoment(timeline, random) {
  const index = random.below(timeline.log.length + 1);
  const time = random.below(timeline.end.time + 1);
  return random.pick([timeline.after(index), timeline.before(index), timeline.atTime(time)]);
}

const allOf = (session) => copy([session.save, session.earlier ?? null, session.actions, session.stars]);

for (const kit of TESTED) {
  const modes = [...kit.modes.map(({ id }) => id), ...(kit.hasJourney ? [JOURNEY] : [])];
  for (const [mode, parameters, name = mode] of [
    ...modes.map((mode) => [mode, kit.setUps?.[mode] ?? {}]),
    ...(kit.otherLevels ?? []).map((level) => [JOURNEY, { level: `${level}` }, `level ${level}`]),
  ])
    it(`the Timeline of ${kit.id}, ${name}, is at any moment the replay of the log cut there`, () => {
      const random = Random.stream(name, 'watcher');
      const { replay, events } = played(kit, { mode, seed: 'a', parameters }, random);
      const content = kit.contentFor(replay.deal);
      const timeline = new Timeline(kit.definition, content, replay);
      const playhead = new Playhead(timeline);
      const expectCut = () =>
        expect(allOf(playhead.session)).to.eql(
          allOf(Session.replay(kit.definition, content, cutAt(replay, playhead.moment))),
        );

      const heard = [];
      playhead.playTo(timeline.end, (happening) => heard.push(...copy(happening.events)));
      expect(heard).to.eql(events);
      expect(cutAt(replay, playhead.moment)).to.eql(replay);
      expect(allOf(timeline.final)).to.eql(allOf(playhead.session));
      for (let seeks = 0; seeks < 8; seeks++) {
        playhead.seek(anyMoment(timeline, random));
        expectCut();
        playhead.playTo(anyMoment(timeline, random));
        expectCut();
        // Playing on from here must leave the checkpoints as they were.
        playhead.session.undo();
        playhead.session.play(kit.anyMove(playhead.session.rules, random));
      }
    });
}

const cutAt = ({ deal, log }, { time, entries }) => ({ deal, log: log.slice(0, entries), elapsed: time });

describe('a Timeline', () => {
  const { definition, contentFor } = KITS.taquin;
  const { replay } = played(KITS.taquin, { mode: 'classic', seed: 'a' }, Random.stream('a', 'watcher'));
  const of = (changes) => new Timeline(definition, contentFor(replay.deal), { ...replay, ...changes });

  it('tells apart the moves of one tick', () => {
    const timeline = of({ log: [5, 5, 9].map((time) => [time, 'hint']), elapsed: 12 });
    expect([timeline.before(1), timeline.after(2), timeline.atTime(7), timeline.atTime(99)]).to.eql([
      { time: 5, entries: 1 },
      { time: 5, entries: 2 },
      { time: 7, entries: 2 },
      { time: 12, entries: 3 },
    ]);
  });

  it('refuses a log that the rules do not allow', () => {
    expect(() => of({ log: [[0, 'undo']] })).to.throw(DamagedSave);
    expect(() => of({ elapsed: 0 })).to.throw(DamagedSave);
  });
});
