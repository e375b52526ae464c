import { expect } from 'chai';
import { GAMES } from './support/games';
import { leave, playCard, playClassic, useFrames, winTaquin } from './support/packages';
import { songFile } from './support/songFile';

const HIDE = `Object.defineProperty(document, 'hidden', { value: true }), document.dispatchEvent(new Event('visibilitychange'))`;

/** By database, its keys. */
const DATABASES = `indexedDB.databases().then((all) => Promise.all(all.map(({ name }) => new Promise((resolve) => {
  indexedDB.open(name).onsuccess = ({ target: { result: database } }) => {
    const store = [...database.objectStoreNames].find((each) => /records|files/.test(each));
    database.transaction(store).objectStore(store).getAllKeys().onsuccess = ({ target }) => {
      database.close();
      resolve([name, target.result]);
    };
  };
})))).then(Object.fromEntries)`;

describe('saves on a portal', function () {
  // A test may wait for its package to be built.
  this.timeout(600_000);
  const { onPortal } = useFrames();

  it('yandex: stars and an unfinished game follow the player to another profile, and an open menu shows later ones', async () => {
    const phone = await onPortal('yandex');
    await playCard(phone, 'taquin');
    await winTaquin(phone);
    await leave(phone);
    await playClassic(phone, 'trigame');
    await phone.sees('playing');
    await GAMES.trigame.begin(phone);
    const { board } = await phone.snapshot();
    await phone.page.evaluate(HIDE);
    await phone.holds('mock.data.pentarcade?.includes("save/trigame")');

    const laptop = await onPortal('yandex', { data: await phone.page.evaluate('mock.data') });
    await laptop.sees('menu');
    const card = laptop.page.locator('[data-game=taquin]');
    expect(await card.textContent()).to.include('Level 2');
    const cloud = JSON.parse(await laptop.page.evaluate('mock.data.pentarcade'));
    cloud.records['journey/taquin'].data[2] = { stars: 3 };
    await laptop.page.evaluate((text) => (window.mock.data.pentarcade = text), JSON.stringify(cloud));
    // Any change makes the page's going a reason to sync with the cloud at once.
    await laptop.press('Turn sound off');
    await laptop.page.evaluate('dispatchEvent(new Event("pagehide"))');
    await card.getByText('Level 3').first().waitFor();

    await playCard(laptop, 'trigame');
    await laptop.sees('paused');
    await laptop.press('Resume');
    expect((await laptop.sees('playing')).board).to.eql(board);
  });

  it('poki: the song is in a database that Poki passes over, and outlasts a reload', async () => {
    const player = await onPortal('poki');
    await player.sees('menu');
    await player.press('Settings');
    await player.page.setInputFiles('dialog.settings input[type=file]', songFile());
    await player.holds(
      `${DATABASES}.then((all) => all.pentarcade.includes('settings') && all.poki_ignore_pentarcade.length)`,
    );
    const databases = await player.page.evaluate(DATABASES);
    expect(databases).to.eql({ pentarcade: ['settings'], poki_ignore_pentarcade: ['poki_ignore_own-song'] });
    await player.enter(player.tab.url());
    await player.sees('menu');
    await player.press('Settings');
    await player.page.getByRole('button', { name: 'My song', pressed: true }).waitFor();
  });
});
