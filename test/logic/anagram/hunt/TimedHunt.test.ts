import { createHash } from 'node:crypto';
import { expect } from 'chai';
import { rackFor, readRacks } from '../../../../src/logic/anagram/hunt/racks';
import { RACKS, readAsset } from '../../../../tools/levels/anagram/committed';
import { say, sessionOf } from './hunts';

const SECOND = 60;
const deal = (seed = 'a') => sessionOf({ racks: RACKS }, 'hunt', seed);

describe('the timed hunt', () => {
  it('ends after two minutes without a longest word', () => {
    const session = deal();
    say(session, session.rules.rack.words[0]);
    session.advance(120 * SECOND - 1);
    expect(session.rules).to.include({ outcome: undefined, secondsLeft: 1 });
    session.advance(1);
    expect(session.rules).to.include({ outcome: 'lost', score: 9 });
  });

  it('gives the next rack, and a new clock, for a longest word', () => {
    const session = deal();
    const { rules } = session;
    const first = rules.rack;
    expect(say(session, rules.bestWord)[0].points).to.equal(49);
    expect(session.play({ type: 'next' })).to.eql({ refused: 'open' });
    session.advance(200 * SECOND);
    expect(rules).to.include({ outcome: undefined, clockRuns: false });
    session.play({ type: 'next' });
    expect(rules).to.include({ secondsLeft: 120, score: 49, longestFound: undefined });
    expect(rules.rack).not.to.eql(first);
    session.play({ type: 'finish' });
    expect(rules).to.include({ outcome: 'won', score: 49 });
  });

  it('pays for the seconds left only when every blank is filled', () => {
    const [whole, early] = [deal(), deal()];
    const { words } = whole.rules.rack;
    for (const session of [whole, early]) {
      session.advance(20 * SECOND);
      say(session, words.slice(1).join(' '));
    }
    say(whole, words[0]);
    early.play({ type: 'finish' });
    expect(whole.rules.score - early.rules.score).to.equal(9 + 100);
  });

  it('counts a hint as help', () => {
    const session = deal();
    session.play({ type: 'hint' });
    expect(session.save.helped).to.equal(true);
  });

  it('opens with two gentle racks, and repeats none until all are played', () => {
    const order = RACKS.map((_, passed) => RACKS.indexOf(rackFor(RACKS, 'a', passed)));
    expect(new Set(order).size).to.equal(RACKS.length);
    expect(Math.max(order[0], order[1])).to.be.below(RACKS.length / 2);
    expect(rackFor(RACKS, 'a', RACKS.length)).to.equal(RACKS[order[0]]);
  });

  it('keeps its racks and their order, so that a seed deals the same game for good', () => {
    expect(createHash('sha256').update(readAsset('racks.txt')).digest('hex').slice(0, 16)).to.equal(
      'ea66046fafe77524',
    );
    expect(deal('1').rules.board[0]).to.equal('IMANEIG');
  });

  it('refuses a file that is cut short, changed or a host’s page', () => {
    const text = readAsset('racks.txt');
    for (const bad of [
      text.slice(0, text.indexOf('\n', 5000)),
      text.replace('NOT', 'NUT'),
      '<!doctype html>',
      '',
    ])
      expect(() => readRacks(bad)).to.throw('Not a whole file of racks');
  });
});
