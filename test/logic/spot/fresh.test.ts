import { expect } from 'chai';
import fc from 'fast-check';
import { formatRoute, parseRoute } from '../../../src/logic/catalogue/route';
import { Problem } from '../../../src/logic/core/Problem';
import { Session } from '../../../src/logic/core/Session';
import { ALL_LEVELS } from '../../../src/logic/journey/levels';
import { afterPlay, BLANK_PAGE, mergeAlbums } from '../../../src/logic/records/album';
import { definition, diffsFor } from '../../../src/logic/spot/definition';
import { CLEAR_PIXELS } from '../../../src/logic/spot/picture';
import { copy, dealt, KITS } from '../../kits';
import { changesOf, contentFor, picksOf, PICTURES } from './kit';

/** Deals as the game does without a given seed, and notes the play with the first `finds` of its changes found. */
function play(album, mode, parameters, seed, finds = Infinity) {
  const diffs = diffsFor({ mode, seed, parameters }, contentFor({ mode, seed, parameters }), album);
  const session = dealt('spot', { mode, seed, parameters: { ...parameters, ...(diffs && { diffs }) } });
  const { picture, differences } = session.rules.state;
  const shown = differences.map(({ change }) => change);
  album[picture] = afterPlay(album[picture] ?? BLANK_PAGE, shown, shown.slice(0, finds));
  return { session, shown };
}

/** The most changes that come twice in any four plays running, of eight that are won, lost and left. */
function repeats(mode, parameters, seed) {
  const album = {};
  const plays = [9, 2, 0, 9, 9, 0, 3, 9].map(
    (finds, turn) => play(album, mode, parameters, `${seed} ${turn}`, finds).shown,
  );
  const windows = plays.map((_, start) => plays.slice(start, start + 4).flat());
  return Math.max(...windows.map((shown) => shown.length - new Set(shown).size));
}

describe('Spot: changes that are new to the player', () => {
  for (const mode of ['classic', 'relaxed', 'expert', 'marathon'])
    it(`${mode}: four plays running of any picture repeat none, whether won, lost or left`, () => {
      for (const picture of PICTURES)
        for (const seed of mode === 'marathon' ? 'a' : 'abcde')
          expect(repeats(mode, { picture }, seed), `${picture} ${seed}`).to.equal(0);
    }).timeout(20_000);

  it('nor do four tries at any level', () => {
    for (const level of ALL_LEVELS)
      for (const seed of 'abcde') {
        expect(repeats('journey', { level: String(level) }, seed), `level ${level}`).to.equal(0);
      }
  });

  it('any one mode fills a picture’s page of the album in little more than the fewest plays', () => {
    for (const picture of PICTURES)
      for (const mode of ['classic', 'expert']) {
        const [album, { length }] = [{}, changesOf(picture).changes];
        for (let turn = 0; turn < length / 5 + 3; turn++) play(album, mode, { picture }, String(turn));
        expect(album[picture].found, picture).to.have.length(length);
      }
  });

  it('classic takes the clear ones first, and expert the subtle ones', () => {
    const pixelsOfSecond = (mode) => {
      const album = {};
      const [, { shown }] = ['a', 'b'].map((seed) => play(album, mode, { picture: 'stone-bridge' }, seed));
      return changesOf('stone-bridge')
        .changes.filter(({ id }) => shown.includes(id))
        .map(({ pixels }) => pixels);
    };
    expect(Math.min(...pixelsOfSecond('classic'))).to.be.at.least(CLEAR_PIXELS);
    expect(Math.max(...pixelsOfSecond('expert'))).to.be.below(700);
  });

  it('a level prefers unfound changes among those of its subtlety', () => {
    const { changes } = changesOf('savanna');
    const level = { differences: 3, subtlety: 'clear' };
    const found = changes.filter((_, index) => index % 2).map(({ id }) => id);
    for (const seed of 'abcdefgh') {
      const content = { id: 'savanna', changes, level };
      const diffs = diffsFor({ seed }, content, { savanna: { ...BLANK_PAGE, found } });
      for (const { change } of definition.deal({ seed, parameters: { diffs } }, content).differences) {
        expect(found).to.not.include(change);
        expect(changes.find(({ id }) => id === change).pixels).to.be.at.least(CLEAR_PIXELS);
      }
    }
  });

  it('the link and the log of such a game need no album', () => {
    for (const mode of ['expert', 'marathon']) {
      const album = {};
      const [, { session }] = ['a', 'b'].map((seed) => play(album, mode, { picture: 'farm' }, seed));
      const { deal } = session.save;
      expect(deal.parameters).to.have.property('diffs');
      const link = formatRoute({ game: KITS.spot, ...deal });
      expect(link.length).to.be.below(250);
      expect(dealt('spot', parseRoute(link, [KITS.spot])).rules.state).to.eql(session.rules.state);
      for (const move of picksOf(session.rules.state)) session.play(move);
      expect(Session.replay(definition, contentFor(deal), copy(session.replay)).rules.state).to.eql(
        session.rules.state,
      );
    }
  });

  it('a `diffs` that is cut, lengthened or altered is refused', () => {
    for (const mode of ['classic', 'marathon']) {
      const { deal } = play({ farm: BLANK_PAGE }, mode, { picture: 'farm' }, 'a').session.save;
      const good = deal.parameters.diffs;
      for (const diffs of [
        '',
        good.slice(0, -1),
        `${good}a`,
        `9${good.slice(1)}`,
        good[1] + good.slice(1),
        '<b>é😀',
      ])
        expect(() => dealt('spot', { ...deal, parameters: { picture: 'farm', diffs } }), diffs).to.throw(
          Problem,
          'badDiffs',
        );
    }
  });
});

describe('the album', () => {
  it('counts a resumed play once', () => {
    const page = afterPlay(afterPlay(BLANK_PAGE, ['b', 'a'], ['b']), ['b', 'a'], ['b', 'a']);
    expect(page).to.eql({ found: ['a', 'b'], plays: 1, recent: [['b', 'a']] });
  });

  it('merges in either order and any number of times, and loses no find', () => {
    const ids = fc.subarray(['a', 'b', 'c', 'd'], { minLength: 1 });
    const page = fc
      .array(fc.tuple(ids, ids), { minLength: 1 })
      .map((plays) => plays.reduce((each, one) => afterPlay(each, ...one), BLANK_PAGE));
    const album = fc.dictionary(fc.constantFrom('farm', 'vodno'), page);
    const holds = (mine, theirs) => {
      const merged = mergeAlbums(mine, theirs);
      expect([mergeAlbums(theirs, mine), mergeAlbums(merged, theirs)]).to.eql([merged, merged]);
      for (const [id, { found }] of [mine, theirs].flatMap(Object.entries))
        expect(merged[id].found).to.include.members(found);
    };
    fc.assert(fc.property(album, album, holds), { seed: 1 });
  });
});
