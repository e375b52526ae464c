// What every game owes Session, checked in each of its modes by a seeded random player.
import { expect } from 'chai';
import * as v from 'valibot';
import { Random } from '../../src/logic/core/Random';
import { SaveSchema } from '../../src/logic/core/Save';
import { Session } from '../../src/logic/core/Session';
import { isSame } from '../../src/logic/helpers/isSame';
import { JOURNEY } from '../../src/logic/journey/levels';
import { copy, dealt, resumed, TESTED } from '../kits';

const SEEDS = ['a', 'b', 'c'];
const isUnchanged = (before, rules) => JSON.stringify(rules.state) === before;

for (const kit of TESTED) {
  const { id, definition, contentFor, anyMove } = kit;
  const modes = [...kit.modes.map(({ id }) => id), ...(kit.hasJourney ? [JOURNEY] : [])];
  for (const [mode, parameters, name = mode] of [
    ...modes.map((mode) => [mode, kit.setUps?.[mode] ?? {}]),
    ...(kit.otherLevels ?? []).map((level) => [JOURNEY, { level: `${level}` }, `level ${level}`]),
  ]) {
    const ends = !kit.unending?.includes(mode);

    const hasUndo = definition.canUndo?.(dealt(id, { mode, seed: 'a', parameters }).rules) ?? false;

    /** A move, an undo or a hint, and then a wait. It is a function, so that two sessions can take the same turn. */
    function anyTurn(rules, random) {
      const [roll, move, ticks] = [random.below(12), anyMove(rules, random), random.below(kit.ticks)];
      const act = (session) =>
        roll < 2 ? session.undo() : roll === 2 ? session.takeHint() : session.play(move);
      return Object.assign((session) => [act(session), session.advance(ticks)], { move });
    }

    /** `step` takes each turn. It can give another session to go on with. */
    function playOut(seed, step = (session, turn) => void turn(session)) {
      const random = Random.stream(seed, 'player');
      let session = dealt(id, { mode, seed, parameters, atOnce: seed !== 'a' });
      for (let turns = 0; turns < (ends ? 3000 : 150) && !session.rules.outcome; turns++)
        session = step(session, anyTurn(session.rules, random), random) ?? session;
      return session;
    }

    function expectReplayOf(live) {
      const replay = copy(live.replay);
      const again = Session.replay(definition, contentFor(replay.deal), replay);
      expect(copy({ ...again.save, id: 'id', origin: live.save.origin })).to.eql(copy(live.save));
      expect(again.canUndo).to.equal(live.canUndo);
    }

    describe(`${id}, ${name}, keeps the contract`, () => {
      it('its log, replayed from the deal, gives the live state through undo, hints, pauses and reloads', () => {
        const logged = new Set();
        for (const seed of SEEDS) {
          const live = playOut(seed, (session, turn, random) => {
            turn(session);
            if (random.below(30) === 0) expectReplayOf(session);
            // A pause writes the save, and the player may come back to it another day.
            if (random.below(20) === 0 && !session.rules.outcome)
              return resumed(id, v.parse(SaveSchema, copy(session.save)));
          });
          expectReplayOf(live);
          expect(live.save.elapsed).to.be.at.least(Math.max(1, live.save.ticks));
          for (const [, move] of live.replay.log) logged.add(move);
        }
        expect(logged.has('undo'), 'it has undone a move').to.equal(hasUndo);
      });

      it('the same seed and moves give the same game', () => {
        expect(playOut('a').save).to.eql(playOut('a').save);
      });

      it('a state that has been through JSON and its schema plays on as the live one', () => {
        for (const seed of SEEDS)
          playOut(seed, (live, turn) => {
            const restored = resumed(id, { ...live.save, log: undefined, history: [] });
            const [was, is] = [live, restored].map((session) =>
              JSON.stringify([session.play(turn.move), session.advance(kit.ticks / 2)]),
            );
            expect(is).to.equal(was);
            expect(isSame(restored.rules.state, live.rules.state)).to.equal(true);
          });
      });

      it('its moves fit their schema, and a refusal changes nothing', () => {
        for (const word of ['undo', 'hint']) expect(v.is(definition.move, word), word).to.equal(false);
        for (const seed of SEEDS)
          playOut(seed, (session, { move }) => {
            expect(v.parse(definition.move, copy(move))).to.eql(move);
            const before = JSON.stringify(session.rules.state);
            if ('refused' in session.play(move)) expect(isUnchanged(before, session.rules)).to.equal(true);
            session.advance(kit.ticks / 2);
          });
      });

      if (!ends) return;
      it('nothing moves after the end', () => {
        for (const seed of SEEDS) {
          const { rules } = playOut(seed);
          const final = JSON.stringify(rules.state);
          expect(rules.outcome, 'list the mode as `unending` if random play cannot finish it').to.be.oneOf([
            'won',
            'lost',
          ]);
          expect(rules.clockRuns).to.equal(false);
          expect(rules.play(anyMove(rules, Random.stream(seed, 'late')))).to.have.property('refused');
          expect(rules.tick?.() ?? []).to.eql([]);
          expect(isUnchanged(final, rules)).to.equal(true);
        }
      });
    });
  }
}
