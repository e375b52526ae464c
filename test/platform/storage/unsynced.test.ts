import { expect } from 'chai';
import fs from 'node:fs';
import GAMES from '../../../src/games/collection';
import { PhotoFile } from '../../../src/platform/storage/PhotoFile';
import { unsyncedFiles, unsyncedJournal } from '../../../src/platform/storage/portals/unsynced';
import { Records } from '../../../src/platform/storage/Records';
import { SongFile } from '../../../src/platform/storage/SongFile';
import { Store } from '../../../src/platform/storage/Store';
import { fakeBrowser, save, TROUBLE } from './fakeBrowser';
import { allOf } from './portalVisits';

const textOf = async (file) => (await file)?.text();
const synced = () =>
  fakeBrowser({
    settings: {},
    'own-song': new Blob(['song']),
    'own-photo': new Blob(['cat']),
    'own-photo/seed': new Blob(['dog']),
  });

describe('what Poki must not copy', () => {
  it('the song and the photos move out of the records’ database, and new ones never enter it', async () => {
    const [records, apart] = [synced(), fakeBrowser()];
    const files = unsyncedFiles(records.tab().backend, apart.tab().backend);
    const [song, photos] = [new SongFile(files), new PhotoFile(files)];
    expect(await Promise.all([song.read(), photos.read(), photos.read('seed')].map(textOf))).to.eql([
      'song',
      'cat',
      'dog',
    ]);
    await Promise.all([song.keep(new Blob(['tune'])), photos.keep(new Blob(['fox']))]);
    expect(Object.keys(records.stored)).to.eql(['settings']);
    expect(apart.stored).to.have.keys('poki_ignore_own-song', 'poki_ignore_own-photo');
    expect(await textOf(song.read())).to.equal('tune');
  });

  it('a file that there is no room to move is not lost', async () => {
    const files = unsyncedFiles(synced().tab().backend, fakeBrowser().tab(TROUBLE.full).backend);
    expect(await textOf(new SongFile(files).read())).to.equal('song');
  });

  it('the journal’s keys are passed over, and an earlier release’s entries are still replayed', async () => {
    const killed = JSON.parse(fs.readFileSync('test/fixtures/v1/killedTab.json', 'utf8'));
    const [onPoki, onWeb] = [fakeBrowser(killed.records), fakeBrowser(killed.records)];
    const { backend } = onPoki.tab();
    for (const { local } of [onPoki, onWeb]) Object.assign(local, killed.localStorage);
    const store = new Store(
      backend,
      unsyncedJournal(() => onPoki.local),
    );
    await new Records(store, GAMES).finishPendingWork();
    expect(await allOf({ store })).to.eql(await allOf(await onWeb.visit()));
    void store.write('save/spot', save('a'), true);
    expect(Object.keys(onPoki.local)).to.eql(['poki_ignore_pentarcade-journal/save/spot']);
  });
});
