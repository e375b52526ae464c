import { expect } from 'chai';
import { Anagram } from '../../../src/logic/anagram/Anagram';
import { ownList } from '../../../tools/words/lists';
import { readUsage } from '../../../tools/words/subtitles';
import { words } from './dictionary';

const list = (text) => text.split(' ');
const refusedAmong = (some) => some.filter((word) => !words.has(word));
const isShown = (word) => words.longestFamiliar(word).includes(word);

function resultFor(letters) {
  const game = new Anagram(
    Anagram.deal({ mode: 'classic', seed: 'a', parameters: { letters } }, words),
    words,
  );
  game.play({ type: 'submit' });
  return game.result;
}

describe('Which words score', () => {
  for (const [kind, sample] of Object.entries({
    'words that SCOWL lacks or files as variants': 'LOCH MORPH CYBER COMMS LEANT ANNEXE NEURONE PERP',
    'base forms of valid inflections': 'BOONIE RILLETTE UNSEE UNINVITE PREFILL CARCASE',
    'new words': 'PASSCODE DEEPFAKE MIXTAPE DUBSTEP UNBOXING FINTECHS',
    'foods and drinks': 'SOJU BANOFFEE GOCHUJANG CORTADO ARANCINI MAKI',
  }))
    it(kind, () => expect(refusedAmong(list(sample))).to.eql([]));

  it('under 0.2% of the 20,000 commonest real lower-case words in subtitles are refused, slurs aside', () => {
    const aside = new Set([...ownList('not-words'), ...ownList('refused')]);
    const commonest = [...readUsage()]
      .filter(([word, { capitalised }]) => !capitalised && /^[A-Z]{1,9}$/.test(word) && !aside.has(word))
      .slice(0, 20_000)
      .map(([word]) => word);
    const refused = refusedAmong(commonest);
    expect(commonest).to.have.length(20_000);
    expect(refused.length, refused.join(' ')).to.be.below(40);
  });

  it('nothing that the measure sets aside as no word scores', () => {
    expect(ownList('not-words').filter((word) => words.has(word))).to.eql([]);
  });
});

describe('Which words are shown', () => {
  it('letters=DINNEREDX does not show DINNERED, though it scores', () => {
    const { best, bestWords } = resultFor('DINNEREDX');
    expect(best).to.equal(8);
    expect(bestWords).to.not.be.empty.and.not.include('DINNERED');
  });

  it('nor are other forms that nobody uses, or that only a name makes common', () => {
    const unused = list('WOULDS ADVERSEST CHIEFER PORPOISED NUMBEST SWELLER PETERS RAINIER');
    expect([refusedAmong(unused), unused.filter(isShown)]).to.eql([[], []]);
  });

  it('letters=WEBSITEXZ shows WEBSITE, and needs no rare word', () => {
    expect(resultFor('WEBSITEXZ')).to.deep.include({ best: 7, bestWords: ['WEBSITE'] });
  });

  for (const [kind, sample] of Object.entries({
    'everyday words that SCOWL ranks low': 'LAPTOP ONLINE BACKYARD FRIDGE GRANDMA SUSHI SELFIE PODCAST',
    'harmless words that a block list catches': 'BUTTER PRICES SPICES PUDDING TESTING SWALLOW TRAP HEROINES',
  }))
    it(kind, () => expect(list(sample).filter((word) => !isShown(word))).to.eql([]));

  it('offensive words score but are not shown, however common', () => {
    const offensive = list('BUTT GENOCIDE SLAVERY BITCHES DOUCHE SHITLOAD BIMBO BLACKFACE GENITALIA');
    expect([refusedAmong(offensive), offensive.filter(isShown)]).to.eql([[], []]);
  });
});
