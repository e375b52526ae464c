import { expect } from 'chai';
import { arcadeMaze } from '../../src/logic/maze/levels';
import { slots } from '../../src/logic/records/slots';
import { dealt, KITS, resumed, TESTED } from '../kits';
import { importInto } from '../logic/records/sample';
import { fakeBrowser } from '../platform/storage/fakeBrowser';
import { fixture, playsOn, sight } from './play';

const [DEALS, SAVES] = [fixture('v1/deals'), fixture('v1/saves')];
const MODES = { anagram: 2, spot: 3, trigame: 4, maze: 4, taquin: 5 };

for (const { id } of TESTED.filter(({ id }) => id in MODES)) {
  const saves = SAVES.filter(({ game }) => game === id);

  describe(`release 1’s ${id}`, () => {
    it('has each of its modes pinned', () => {
      const modes = new Set(DEALS.filter(({ game }) => game === id).map(({ deal }) => deal.mode));
      expect([modes.size, saves.length]).to.eql([MODES[id], MODES[id]]);
    });

    for (const { mode, record, sees, undone, legs } of saves) {
      it(`${mode}: a seed deals the same game, and goes on in the same way`, () => {
        for (const pinned of DEALS.filter(({ game, deal }) => game === id && deal.mode === mode)) {
          const session = dealt(id, pinned.deal);
          expect(sight(id, session)).to.equal(pinned.sees);
          playsOn(id, session, pinned.legs);
        }
      });

      it(`${mode}: a game in mid-play resumes, undoes and plays on, from storage, the journal and a backup`, async () => {
        const key = `save/${id}`;
        const [stored, journalled, imported] = [fakeBrowser({ [key]: record }), fakeBrowser(), fakeBrowser()];
        journalled.local[`pentarcade-journal/${key}`] = JSON.stringify(record);
        const backup = { format: 'pentarcade-backup', version: 1, records: { [key]: record.data } };
        await importInto(await imported.visit(), JSON.stringify(backup));

        for (const browser of [stored, journalled, imported]) {
          const { records, faults } = await browser.visit();
          const save = await records.loadSave(slots.save({ game: KITS[id] }));
          const [session, undoing] = [resumed(id, save), resumed(id, resumed(id, save).save)];
          expect([sight(id, session), session.save.ticks, session.replay, faults]).to.eql([
            sees,
            record.data.ticks,
            undefined,
            [],
          ]);
          for (const earlier of undone) {
            undoing.undo();
            expect(sight(id, undoing)).to.equal(earlier);
          }
          expect(undoing.canUndo).to.equal(false);
          playsOn(id, session, legs);
        }
      });
    }

    if (id !== 'maze') return;
    it('arcade: a seed gives the same later levels', () => {
      for (const { seed, level, rows } of fixture('v1/arcadeMazes'))
        expect(arcadeMaze(seed, level).rows.join('/')).to.equal(rows);
    });
  });
}
