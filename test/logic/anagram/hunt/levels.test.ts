import { expect } from 'chai';
import { allows, worthOf } from '../../../../src/logic/anagram/hunt/rack';
import { isGolden } from '../../../../src/logic/anagram/letters';
import { Random } from '../../../../src/logic/core/Random';
import { chapterOf, isTutorial } from '../../../../src/logic/journey/levels';
import { ASKED, HUNTS, RACKS } from '../../../../tools/levels/anagram/committed';
import { playRandomly } from '../../../../tools/levels/anagram/players';
import { familiarList, meaningOf } from '../../../../tools/words/meanings/committed';
import { readUsage } from '../../../../tools/words/subtitles';
import { say, sessionOf } from './hunts';

const ALL_RACKS = [...HUNTS.map(({ level }) => level), ...RACKS];
/** Often said, but as a name, a cry or slang, or in old English. They are bonus words. */
const NOT_ASKED =
  'AAH AMEN AYE BOB BRO DEAN DOC DON GEE HEY HUH LEE MATT NOPE OOH PETER THEE THOU THY YEAH'.split(' ');

describe('Anagram Magic’s hunts', () => {
  it('are three of every four levels, each on a rack of its own', () => {
    expect(HUNTS.filter(({ number }) => number % 4 !== 0)).to.have.length(30);
    expect(new Set(HUNTS.map(({ level }) => [...level.letters].sort().join(''))).size).to.equal(30);
  });

  it('each give three stars for their words, through the real rules', () => {
    for (const { number, level } of HUNTS) {
      const session = sessionOf({ level });
      say(session, level.words.join(' '));
      expect([session.rules.outcome, session.stars], `level ${number}`).to.eql(['won', 3]);
    }
  });

  it('bring each chapter’s idea, and none before its chapter', () => {
    for (const { number, level } of HUNTS) {
      const ideas = [true, level.required, level.golden, level.letters.includes('?')].map(Boolean);
      const chapter = chapterOf(number);
      if (chapter < 4) expect(ideas.lastIndexOf(true), `level ${number}`).to.equal(chapter);
      else expect(level.letters).to.have.length(7);
    }
  });

  it('need golden words for the second star', () => {
    for (const { number, level } of HUNTS.filter(({ level }) => level.golden)) {
      const plain = level.words.filter((word) => !isGolden(level, word));
      expect(worthOf(level, plain), `level ${number}`).to.be.within(1, level.marks[1] - 1);
    }
  });

  it('give random input three stars in under 2% of tries past the tutorial', () => {
    const stars = HUNTS.filter(({ number }) => !isTutorial(number)).flatMap(({ level }) =>
      Array.from('abcdefghij', (seed) => {
        const { rules } = sessionOf({ level }, 'journey', seed);
        playRandomly(rules, Random.stream(seed, 'player'));
        return rules.stars;
      }),
    );
    expect(stars.filter((each) => each === 3).length / stars.length).to.be.below(0.02);
  });
});

describe('the words that hunts ask for', () => {
  const familiar = familiarList();

  it('are familiar, and so inoffensive, and have a meaning', () => {
    const known = new Set(familiar);
    expect([...ASKED].filter((word) => !known.has(word) || !meaningOf(word))).to.eql([]);
  });

  it('are asked wherever they can be made, as is every word in wide use', () => {
    const usage = readUsage();
    const wide = familiar.filter(
      (word) => word.length <= 7 && usage.get(word)?.count >= 1000 && !NOT_ASKED.includes(word),
    );
    const common = [...new Set([...ASKED, ...wide])];
    const left = ALL_RACKS.flatMap((rack) =>
      common.filter((word) => allows(rack, word) && !rack.words.includes(word)),
    );
    expect([...new Set(left)].sort().join(' ')).to.equal('');
  });
});
