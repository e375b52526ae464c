import { expect } from 'chai';
import { Problem } from '../../../src/logic/core/Problem';
import { DamagedSave } from '../../../src/logic/core/Save';
import { copy, dealt, resumed } from '../../kits';
import { changesOf, picksOf, PICTURES } from './kit';

const start = (seed = 'a', parameters = {}) => dealt('spot', { mode: 'marathon', seed, parameters });
const find = (session) => session.play(picksOf(session.rules.state)[0])[0];
const clear = (session) => picksOf(session.rules.state).map((move) => session.play(move)[0]);

describe('Spot’s marathon', () => {
  it('a find adds time, and quick ones multiply the points up to five times', () => {
    const session = start();
    const first = clear(session);
    expect(session.rules.secondsLeft).to.equal(60 + first.reduce((sum, { seconds }) => sum + seconds, 0));
    session.play({ type: 'next' });
    expect([...first, ...clear(session)].map(({ points }) => points)).to.eql([100, 200, 300, 400, 500, 500]);
    expect(session.rules.score).to.equal(2000);
  });

  it('six seconds without a find cost one step of the multiplier, and a miss all of it and five seconds', () => {
    const session = start();
    const { run } = session.rules;
    find(session);
    find(session);
    expect([session.advance(359), run.multiplier]).to.eql([[], 3]);
    expect([session.advance(1), run.multiplier]).to.eql([[{ type: 'streakLapsed' }], 2]);
    const { secondsLeft } = session.rules;
    session.play({ type: 'pick', x: -100, y: -100 });
    expect([run.multiplier, session.rules.secondsLeft]).to.eql([1, secondsLeft - 5]);
  });

  it('between pictures no time passes and no tap counts, through a reload too', () => {
    const session = start();
    expect(session.play({ type: 'next' })).to.have.property('refused');
    clear(session);
    const [before, { next }] = [copy(session.rules.state), session.rules];
    session.advance(60 * 600);
    expect(session.play({ type: 'pick', x: 0, y: 0 })).to.have.property('refused');
    const later = resumed('spot', session.save);
    expect([later.rules.state, later.save.ticks]).to.eql([before, 0]);
    later.play({ type: 'next' });
    expect(later.rules.state).to.deep.include(next);
    expect(later.rules.clockRuns).to.equal(true);
  });

  it('goes through every picture once, gets subtler, and is won at the end', () => {
    const session = start();
    const [pictures, pixels] = [[], []];
    while (!session.rules.outcome) {
      const { picture, differences } = session.rules.state;
      const held = changesOf(picture).changes.filter(({ id }) =>
        differences.some(({ change }) => change === id),
      );
      pictures.push(picture);
      pixels.push(held.reduce((sum, change) => sum + change.pixels, 0) / held.length);
      clear(session);
      session.play({ type: 'next' });
    }
    expect(pictures).to.have.members(PICTURES);
    expect(session.rules).to.include({ outcome: 'won', picturesCleared: PICTURES.length });
    expect(pixels[0]).to.be.above(900);
    expect(pixels[6]).to.be.within(350, 800);
    expect(Math.max(...pixels.slice(9))).to.be.below(500);
  });

  it('the clock ends it, and only giving up with no points is a forfeit', () => {
    const [timed, quit, played] = [start(), start(), start()];
    timed.advance(3600);
    clear(played);
    played.play({ type: 'next' });
    for (const session of [quit, played]) session.play({ type: 'giveUp' });
    expect([timed, quit, played].map(({ rules, isForfeit }) => `${rules.outcome} ${isForfeit}`)).to.eql([
      'lost false',
      'lost true',
      'lost false',
    ]);
  });

  it('a save whose run does not fit is refused', () => {
    const withRun = (change) => () => {
      const save = copy(start().save);
      resumed('spot', { ...save, state: { ...save.state, run: change && { ...save.state.run, ...change } } });
    };
    expect(withRun({ stage: 99 })).to.throw(DamagedSave);
    expect(withRun(undefined)).to.throw(DamagedSave);
    expect(withRun({ plan: 'abc' })).to.throw(Problem);
  });
});
