import { expect } from 'chai';
import anagram from '../../../src/games/anagram';
import { DamagedSave } from '../../../src/logic/core/Save';
import { Session } from '../../../src/logic/core/Session';
import { DEFAULT_SETTINGS } from '../../../src/logic/records/settings';
import { modeOf } from '../../../src/ui/core/GameInfo';
import { dealt } from '../../kits';
import { contentFor, definition } from './kit';

describe('Anagram’s three kinds of rules', () => {
  for (const parameter of ['letters', 'rack']) {
    const parameters = { [parameter]: 'planetsig' };

    it(`a link with \`${parameter}\` and no mode opens the last mode, unless that was a hunt`, () => {
      const after = (mode, given) =>
        modeOf(anagram, { ...DEFAULT_SETTINGS, modes: { anagram: mode } }, given);
      expect(after('relaxed', parameters)).to.equal('relaxed');
      expect(after('hunt', parameters)).to.equal('classic');
      expect(after('hunt', {})).to.equal('hunt');
    });

    it(`a hunt refuses \`${parameter}\``, () => {
      expect(() => dealt('anagram', { mode: 'hunt', seed: 'a', parameters }))
        .to.throw()
        .that.deep.includes({ kind: 'otherMode', details: { parameter, mode: 'classic' } });
    });
  }

  it('a log with a move of another kind’s is refused as damaged', () => {
    for (const [mode, parameters, ...types] of [
      ['classic', {}, 'finish'],
      ['hunt', {}, 'bank'],
      ['journey', { level: '40' }, 'next', 'submit'],
    ]) {
      const deal = { mode, seed: 'a', parameters, atOnce: true };
      const replay = { deal, log: types.map((type) => [0, { type }]), elapsed: 0 };
      expect(() => Session.replay(definition, contentFor(deal), replay), mode).to.throw(DamagedSave);
    }
  });
});
