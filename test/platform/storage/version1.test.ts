import { expect } from 'chai';
import fs from 'node:fs';
import { Anagram } from '../../../src/logic/anagram/Anagram';
import { AnagramSchema } from '../../../src/logic/anagram/state';
import { CoinChase } from '../../../src/logic/maze/CoinChase';
import { CoinChaseSchema } from '../../../src/logic/maze/state';
import { Session } from '../../../src/logic/Session';
import { Spot, SpotSchema } from '../../../src/logic/spot/Spot';
import { Taquin, TaquinSchema } from '../../../src/logic/taquin/Taquin';
import { TriGame, TriGameSchema } from '../../../src/logic/trigame/TriGame';
import { words } from '../../logic/anagram/dictionary';
import { BACKUP, importInto, RECORDS } from '../../logic/backup/sample';
import { fakeBrowser } from './fakeBrowser';

const RULESETS = {
  anagram: { schema: AnagramSchema, open: (state) => new Anagram(state, words) },
  spot: { schema: SpotSchema, open: (state) => new Spot(state) },
  trigame: { schema: TriGameSchema, open: (state) => new TriGame(state) },
  maze: { schema: CoinChaseSchema, open: (state) => new CoinChase(state) },
  taquin: { schema: TaquinSchema, open: (state) => new Taquin(state) },
};
const DATE = '2026-12-25';

/** The score and the first row of the board, as they stood when the fixtures were captured. */
const SAVES = [
  ['anagram', undefined, 0, 'ISIRPIELD'],
  ['spot', undefined, 100, 'forest-pond'],
  ['trigame', undefined, 0, '. . BR TR TR'],
  ['trigame', DATE, 0, '. BL BR BL BL'],
  ['maze', undefined, 3, 'BBBBBBBBBBBBBBBBBBB'],
  ['taquin', undefined, 1, '10 1 3 15'],
];

for (const source of ['stored records', 'a backup']) {
  describe(`format version 1, as ${source}`, () => {
    let tab;
    beforeEach(async () => {
      tab = await fakeBrowser(source === 'a backup' ? {} : RECORDS).visit();
      if (source === 'a backup') await importInto(tab, BACKUP);
    });
    afterEach(() => expect(tab.faults).to.eql([]));

    it('opens the settings, rankings, daily log and notes whole', async () => {
      const { preferences, records } = tab;
      expect(preferences.now).to.deep.include(RECORDS.settings.data);
      expect(await records.dailyLog()).to.eql(RECORDS.daily.data);
      expect(await records.notes('spot')).to.eql(['farm', 'forest-pond']);
      expect(await records.unfinishedDailies()).to.eql([{ date: DATE, game: 'trigame' }]);
      for (const key of ['anagram/relaxed', 'spot/classic', 'taquin/classic'])
        expect((await records.rankings(...key.split('/'))).results).to.eql(RECORDS[`rankings/${key}`].data);
    });

    for (const [game, daily, score, firstRow] of SAVES) {
      it(`resumes ${game}${daily ? ' as a daily challenge' : ''}`, async () => {
        const save = await tab.records.save(game, daily);
        const session = new Session(RULESETS[game], save);
        expect(session.save).to.eql(save);
        expect([session.rules.score, session.rules.board[0]]).to.eql([score, firstRow]);
        session.advance(10);
        while (session.canUndo) session.undo();
        expect(session.rules.outcome).to.equal(undefined);
      });
    }

    it('finds Spot’s saved changes still in the picture, at the same places', async () => {
      const { changes } = JSON.parse(fs.readFileSync('assets/spot/animals/forest-pond/changes.json', 'utf8'));
      for (const { change, x, y, radius } of (await tab.records.save('spot')).state.differences) {
        const now = changes.find(({ id }) => id === change);
        expect(now, change).to.not.equal(undefined);
        expect(Math.hypot(now.x - x, now.y - y), change).to.be.below(radius / 2);
      }
    });
  });
}
