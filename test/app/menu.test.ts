import { expect } from 'chai';
import * as v from 'valibot';
import games from '../../src/games/collection';
import { mergeSettings, SettingsSchema } from '../../src/logic/records/settings';
import { featuredGame, modeRows } from '../../src/ui/core/GameInfo';

const settings = (stored) => v.parse(SettingsSchema, stored);

describe('the featured game', () => {
  it('is the one last played, unless the settings name none that is here', () => {
    const featured = (stored) => featuredGame(games, settings(stored), 2, 'en').id;
    expect([{ lastPlayed: 'taquin' }, {}, { lastPlayed: 'chess' }].map(featured)).to.eql([
      'taquin',
      games[2].id,
      games[2].id,
    ]);
  });

  it('is not one in another language than a newcomer’s, unless there is no other', () => {
    const [english, wordless] = [{ ...games[0], language: 'en' }, games[1]];
    const featured = (among, language, stored = {}) => featuredGame(among, settings(stored), 0, language);
    expect(featured([english, wordless], 'en')).to.equal(english);
    expect(featured([english, wordless], 'ru')).to.equal(wordless);
    expect(featured([english, wordless], 'ru', { lastPlayed: english.id })).to.equal(english);
    expect(featured([english], 'ru')).to.equal(english);
  });

  it('comes from a backup only where nothing has been played', () => {
    const merged = (mine) => mergeSettings(settings(mine), settings({ lastPlayed: 'spot' })).lastPlayed;
    expect([{}, { lastPlayed: 'maze' }].map(merged)).to.eql(['spot', 'maze']);
  });
});

describe('the Modes sheet', () => {
  for (const game of games) {
    it(`${game.id}: has every mode once, and the default first`, () => {
      const { leading, more } = modeRows(game);
      const shown = [...leading.flat(), ...more];
      expect(shown).to.have.members(game.modes.map(({ id }) => id));
      expect(shown[0]).to.equal(game.modes[0].id);
    });
  }

  it('has nothing under More, for a manifest that picks no modes', () => {
    const game = { ...games[0], leadingModes: undefined, modes: [{ id: 'a' }, { id: 'b' }, { id: 'c' }] };
    expect(modeRows(game)).to.eql({ leading: [['a'], ['b'], ['c']], more: [] });
  });
});
