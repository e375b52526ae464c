import { expect } from 'chai';
import * as v from 'valibot';
import { Random } from '../../src/logic/Random';

const copy = (value) => JSON.parse(JSON.stringify(value));

/**
 * What every game owes `Session`, checked with a seeded random player.
 * `deal(seed)` gives a state, `open(state)` the rules, and `move(rules, random)` any move, legal or not.
 * `ticks` pass after each move. Games that random play does not end within `steps` pass `ends: false`.
 */
export function keepsTheContract(name, { schema, deal, open, move, ticks = 9, steps = 3000, ends = true }) {
  function playOut(seed, step) {
    const random = Random.stream(seed, 'player');
    const rules = open(deal(seed));
    for (let count = 0; count < steps && !rules.outcome; count++) step(rules, move(rules, random));
    return rules;
  }
  function turn(rules, next) {
    const answers = [rules.play(next)];
    for (let tick = 0; tick < ticks && rules.clockRuns; tick++) answers.push(rules.tick?.());
    return answers;
  }
  const seeds = ['a', 'b', 'c'];

  describe(`${name} keeps the rules contract`, () => {
    it('the same seed and moves give the same game', () => {
      for (const seed of seeds) expect(playOut(seed, turn).state).to.eql(playOut(seed, turn).state);
    });

    it('saved and restored equals live', () => {
      for (const seed of seeds) {
        playOut(seed, (live, next) => {
          const restored = open(v.parse(schema, copy(live.state)));
          expect(JSON.stringify(turn(restored, next))).to.equal(JSON.stringify(turn(live, next)));
          expect(copy(restored.state)).to.eql(copy(live.state));
        });
      }
    });

    it('a refusal changes nothing', () => {
      for (const seed of seeds) {
        playOut(seed, (rules, next) => {
          const trial = open(copy(rules.state));
          if ('refused' in trial.play(next))
            expect(JSON.stringify(trial.state)).to.equal(JSON.stringify(rules.state));
          turn(rules, next);
        });
      }
    });

    if (!ends) return;
    it('nothing moves after the end', () => {
      for (const seed of seeds) {
        const rules = playOut(seed, turn);
        const final = copy(rules.state);
        expect(rules.outcome, 'pass `ends: false` if random play cannot finish').to.be.oneOf(['won', 'lost']);
        expect(rules.clockRuns).to.equal(false);
        expect(rules.play(move(rules, Random.stream(seed, 'late')))).to.have.property('refused');
        expect(rules.tick?.() ?? []).to.eql([]);
        expect(copy(rules.state)).to.eql(final);
      }
    });
  });
}
