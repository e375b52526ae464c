import { expect } from 'chai';
import fc from 'fast-check';
import collection from '../../../src/games/collection';
import { LANGUAGES } from '../../../src/logic/core/languages';
import { compareKeys } from '../../../src/logic/helpers/compareKeys';
import { beats, boardsOf, figuresOf, numberOf } from '../../../src/logic/leaderboards/boards';
import { publicName } from '../../../src/logic/leaderboards/publicName';
import { rankKey, ranksByTime } from '../../../src/logic/records/Rankings';
import { boardsToMake } from '../../../src/platform/host/yandex/boardsToMake';
import { allText } from '../../text/allText';

const boards = collection.flatMap(boardsOf);
const anyResult = fc.record({
  outcome: fc.constantFrom('won', 'lost'),
  score: fc.oneof(fc.nat(5), fc.nat(1_000_000)),
  // No race lasts longer than 250 seconds.
  ticks: fc.oneof(fc.nat(5), fc.nat(250 * 60)),
});

describe('leaderboards', () => {
  it('keep the names, types and orders that they were released with', () => {
    const made = boardsToMake(collection, ({ about }) => about.en);
    const namesOf = (kind) =>
      made.filter(({ type, sortOrder }) => `${type} ${sortOrder}` === kind).map(({ name }) => name);
    expect(namesOf('numeric descending').join(' ')).to.equal(
      'anagramClassic anagramHunt anagramRelaxed spotClassic spotRelaxed spotExpert spotMarathon ' +
        'trigameGems trigameEndless mazeClassic mazeRush mazeArcade',
    );
    expect(namesOf('time ascending').join(' ')).to.equal(
      'trigameEasy trigameMedium trigameHard taquinClassic taquin3x3 taquin4x4 taquin5x5',
    );
    expect(made.at(-1).title).to.equal('Taquin: 5 × 5');
  });

  it('have titles that fit the console’s field, in English and Russian', () => {
    for (const language of LANGUAGES.filter((each) => ['en', 'ru'].includes(each)))
      for (const { title } of boardsToMake(collection, ({ id }) => allText(language).games[id]))
        expect(title).to.have.length.within(5, 30);
  });

  it('order any two results as our own rankings do, but for the tie-break', () => {
    const agrees = (board, a, b) => {
      const keyOf = (result) => rankKey(board.order, result).slice(0, board.order === 'race' ? 2 : 1);
      return beats(board, numberOf(board, a), numberOf(board, b)) === compareKeys(keyOf(a), keyOf(b)) < 0;
    };
    fc.assert(fc.property(fc.constantFrom(...boards), anyResult, anyResult, agrees), {
      seed: 1,
      numRuns: 2000,
    });
  });

  it('give back the figure that ranks a result, from a whole number that is not negative', () => {
    const survives = (board, result) => {
      const number = numberOf(board, result);
      const back = figuresOf(board, number);
      const isTime = ranksByTime(board.order, result);
      expect(Number.isInteger(number) && number >= 0).to.equal(true);
      expect(ranksByTime(board.order, back)).to.equal(isTime);
      expect(back).to.include(isTime ? { ticks: result.ticks } : { score: result.score });
    };
    fc.assert(fc.property(fc.constantFrom(...boards), anyResult, survives), { seed: 1, numRuns: 2000 });
  });

  it('fit a stranger’s name to a row', () => {
    const names = {
      'Александр Константинов': 'Александр Константинов',
      '<img src=x>': '<img src=x>',
      'ليلى حسن': 'ليلى حسن',
      ' two\n\tlines ': 'two lines',
      '\u202eevil\u2069': 'evil',
      '\u200b\u3164 ': '',
      ['W'.repeat(5000)]: `${'W'.repeat(24)}…`,
      [`Z${'\u0301'.repeat(90)}`]: 'Z\u0301\u0301\u0301',
    };
    expect(Object.keys(names).map(publicName)).to.eql(Object.values(names));
  });
});
