import { expect } from 'chai';
import fc from 'fast-check';
import { orderOf } from '../../../src/logic/catalogue/GameSpec';
import { Problem } from '../../../src/logic/core/Problem';
import { choicesOf, formatRoute, matches, namesDeal, parseRoute } from '../../../src/logic/catalogue/route';

const game = {
  id: 'trigame',
  modes: [{ id: 'easy', order: 'race' }, { id: 'hard' }],
  parameters: { board: 'position', size: 'choice' },
};
const parse = (hash) => parseRoute(hash, [game]);

describe('routes', () => {
  it('an empty hash, # and #/ are the menu, where lang works too', () => {
    for (const hash of ['', '#', '#/']) expect(parse(hash).game).to.equal(undefined);
    expect(parse('#/?lang=mk').language).to.equal('mk');
  });

  it('name a game with its mode, seed, language and own parameters', () => {
    const route = parse('#/trigame/?mode=hard&seed=abc&lang=cs&board=Y,.');
    expect(route).to.deep.include({
      game,
      mode: 'hard',
      seed: 'abc',
      language: 'cs',
      parameters: { board: 'Y,.' },
    });
    expect(formatRoute(route)).to.equal('#/trigame?mode=hard&seed=abc&board=Y,.&lang=cs');
    expect(formatRoute({})).to.equal('#/');
  });

  it('name what is wrong with them', () => {
    const kinds = {
      '#/chess': 'unknownGame',
      '#/trigame?sise=1': 'unknownParameter',
      '#/?mode=easy': 'unknownParameter',
      '#/trigame?mode=x': 'badChoice',
      '#/?lang=de': 'badChoice',
      [`#/trigame?seed=${'😀'.repeat(65)}`]: 'seedTooLong',
    };
    for (const [hash, kind] of Object.entries(kinds))
      expect(() => parse(hash))
        .to.throw(Problem)
        .with.property('kind', kind);
  });

  it('carry any seed of up to 64 characters unchanged', () => {
    const seeds = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 64 });
    fc.assert(
      fc.property(seeds, (seed) => parse(formatRoute({ game, seed })).seed === seed),
      { seed: 1 },
    );
  });

  it('fail in no other way than with a Problem', () => {
    const parts = fc.constantFrom(
      '#',
      '/',
      'trigame',
      '?',
      '&',
      '=',
      'mode',
      'seed',
      '%',
      '%ff',
      '__proto__',
      '\n',
    );
    for (const pieces of fc.sample(fc.array(parts), { seed: 1, numRuns: 2000 })) {
      try {
        parse(pieces.join(''));
      } catch (error) {
        expect(error).to.be.instanceOf(Problem);
      }
    }
  });

  it('a seed or a position makes a game given, and so unranked; a choice does not', () => {
    const given = (query) => namesDeal(game, parse(`#/trigame?${query}`));
    expect(['seed=a', 'board=Y', 'size=3', 'mode=hard', 'seed='].map(given)).to.eql([
      true,
      true,
      false,
      false,
      false,
    ]);
    expect(choicesOf(game, { board: 'Y', size: '3' })).to.eql({ size: '3' });
    expect([orderOf(game, 'easy'), orderOf(game, 'hard')]).to.eql(['race', undefined]);
  });

  it('resume a saved game only if nothing that they name differs from it', () => {
    const save = { deal: { mode: 'hard', seed: 'a', parameters: { size: '3' } } };
    const resumes = (query) => matches(save.deal, parse(`#/trigame?${query}`));
    expect(['', 'mode=hard&seed=a&size=3', 'mode=easy', 'seed=b', 'size=4', 'board=Y'].map(resumes)).to.eql([
      true,
      true,
      false,
      false,
      false,
      false,
    ]);
  });
});
