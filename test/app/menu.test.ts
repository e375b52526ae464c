import { expect } from 'chai';
import * as v from 'valibot';
import games from '../../src/games/collection';
import { mergeSettings, SettingsSchema } from '../../src/logic/records/settings';
import { featuredGame, modeRows } from '../../src/ui/core/GameInfo';

const settings = (stored) => v.parse(SettingsSchema, stored);

describe('the featured game', () => {
  it('is the one last played, unless the settings name none that is here', () => {
    const featured = (stored) => featuredGame(games, settings(stored), 2).id;
    expect([{ lastPlayed: 'taquin' }, {}, { lastPlayed: 'chess' }].map(featured)).to.eql([
      'taquin',
      games[2].id,
      games[2].id,
    ]);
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
