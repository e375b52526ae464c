import { expect } from 'chai';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { readKeyWords } from '../../../../src/logic/anagram/daily/programme';
import { Random } from '../../../../src/logic/core/Random';
import { dailyDeal, FIRST_DAY, hardness } from '../../../../src/logic/daily/day';
import { addDays } from '../../../../src/logic/records/dates';
import { FALLIBLE, playOut } from '../../../../tools/bench/duelPlayers';
import { neverShown } from '../../../../tools/words/lists';
import { meaningOf } from '../../../../tools/words/meanings/committed';
import { dealt, resumed } from '../../../kits';
import { sorted, words } from '../dictionary';
import { vocabulary } from '../duel/duels';

const FILE = readFileSync('assets/anagram/daily.txt', 'utf8');
const yearFrom = (first) => Array.from({ length: 366 }, (_, day) => addDays(first, day));
const YEAR = yearFrom(FIRST_DAY);
const dayOf = (date) => dealt('anagram', dailyDeal(date));
const racksOf = (date) => dayOf(date).rules.state.programme.racks;

function bank(session, word) {
  for (const letter of word) session.play({ type: 'letter', letter });
  return session.play({ type: 'bank' });
}

/** Banks one word on each rack. */
function played(date, wordFor) {
  const session = dayOf(date);
  for (const rack of session.rules.state.programme.racks) {
    session.play({ type: 'next' });
    bank(session, wordFor(rack));
    session.play({ type: 'done' });
  }
  return session;
}

const ofLength = (length) => (rack) =>
  vocabulary.wordsFor(rack, 4).find((word) => word.length === length) ??
  vocabulary.wordsFor(rack, 4).find((word) => word.length === length + 1);

describe('Anagram’s daily', () => {
  it('has for a year racks that a familiar word with a meaning fills, and that spell neither it nor an offence', () => {
    const blocked = neverShown();
    for (const { letters, word } of YEAR.flatMap(racksOf)) {
      expect(word).to.have.length.within(7, 9);
      expect(sorted(letters)).to.equal(sorted(word));
      expect(words.longestFamiliar(letters)).to.include(word);
      expect(meaningOf(word), word).to.not.equal(undefined);
      expect(words.has(letters) || words.spellsOffence(letters), letters).to.equal(false);
      expect(words.familiar(letters).filter((each) => blocked.has(each))).to.eql([]);
      expect(words.isOffence(word), word).to.equal(false);
    }
  });

  it('repeats no rack within a year, even where the file begins again', () => {
    for (const first of [FIRST_DAY, addDays(FIRST_DAY, 200), addDays(FIRST_DAY, -200), '2031-01-01']) {
      const racks = yearFrom(first).flatMap(racksOf);
      expect(new Set(racks.map(({ word }) => sorted(word))).size, first).to.equal(3 * 366);
    }
  });

  it('gives three stars for the key words, one for common words of four letters, and none for three', () => {
    for (const date of YEAR) {
      expect(played(date, ({ word }) => word).stars, date).to.equal(3);
      expect(played(date, ofLength(4)).stars, date).to.be.within(1, 2);
    }
    expect(played(FIRST_DAY, ofLength(3)).rules).to.include({ score: 9, stars: 0, outcome: 'lost' });
  });

  it('gets harder through the week for a fallible player, who nearly always earns a star', () => {
    const stars = [0, 1, 2, 3, 4, 5, 6].map((weekday) =>
      YEAR.filter((date) => hardness(date) === weekday).map(
        (date) => playOut(dayOf(date).rules, FALLIBLE, Random.stream(date, 'player'), vocabulary).stars,
      ),
    );
    const mean = (...days) =>
      days.flatMap((day) => stars[day]).reduce((sum, each, _, all) => sum + each / all.length, 0);
    expect(mean(0)).to.be.above(mean(2, 3) + 0.2);
    expect(mean(2, 3)).to.be.above(mean(5, 6) + 0.2);
    expect(mean(5, 6)).to.be.above(1);
    expect(stars.flat().filter((each) => each === 0)).to.have.length.below(YEAR.length * 0.05);
  });

  it('ends by its clock in two and a half minutes, and blank rounds earn nothing', () => {
    const session = dayOf(FIRST_DAY);
    for (let round = 0; round < 3; round++) {
      session.play({ type: 'next' });
      session.advance(50 * 60);
    }
    expect(session.rules).to.include({ outcome: 'lost', score: 0 });
    expect([session.stars, session.save.ticks]).to.eql([0, 150 * 60]);
  });

  it('keeps a banked word through a reload until a better one comes, and a hint costs the third star', () => {
    let session = dayOf(FIRST_DAY);
    const [first, ...others] = racksOf(FIRST_DAY);
    session.play({ type: 'next' });
    bank(session, ofLength(5)(first));
    session = resumed('anagram', session.save);
    expect(bank(session, ofLength(4)(first))).to.eql([{ type: 'rejected', fault: 'noBetter' }]);
    session.play({ type: 'hint' });
    expect(session.rules.hint).to.equal(`${first.word.slice(0, 2)}_____`);
    expect(bank(session, first.word)).to.eql([{ type: 'revealed' }]);
    for (const { word } of others) {
      session.play({ type: 'next' });
      bank(session, word);
    }
    expect([session.rules.score, session.stars]).to.eql([21, 2]);
  });

  it('deals a date the same for good', () => {
    const letters = (date) =>
      racksOf(date)
        .map((rack) => rack.letters)
        .join(' ');
    expect([FIRST_DAY, '2027-01-03', '2040-02-29', '1999-12-31'].map(letters)).to.eql([
      'TGANRES RENIAGB POCSERS',
      'OTLRTHET EYFTRPELC ARMGOULOS',
      'TNAEDHK SGOAHTRE EIEGHATR',
      'NVLVIOED NDMDAEDE NPSEIHORW',
    ]);
    expect(createHash('sha256').update(readKeyWords(FILE).join()).digest('hex').slice(0, 16)).to.equal(
      '5df58804c75d9d48',
    );
  });

  it('refuses a file that is cut short or is another', () => {
    for (const text of [FILE.slice(0, -3), FILE.slice(0, 24 * 7), '<!doctype html>'])
      expect(() => readKeyWords(text)).to.throw('key words');
  });
});
