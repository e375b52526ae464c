import { expect } from 'chai';
import { TROUBLE } from '../platform/storage/fakeBrowser';
import { openTab } from './arcade';
import { begin, finish, keysOf } from './playing';

const position = ({ now: { seed }, session }) => ({ seed, log: session.save.log });
const turnFrom = (tab) => tab.do(() => tab.pause.set('hidden', true));
const turnTo = (tab) => tab.do(() => tab.pause.set('hidden', false));

/** A game begun in one tab, and played on a minute later in another. */
async function playedOn(route) {
  const first = await openTab({ hash: `#/${route}` });
  if (first.dialogs.top) await first.answer('Play');
  await begin(first);
  first.date = '2027-01-05T12:01:00+00:00';
  const second = await first.reload();
  if (second.dialogs.top) await second.closeDialog();
  await begin(second);
  await turnFrom(second);
  return { first, second };
}

describe('the flow: two tabs', () => {
  const routes = ['anagram', 'spot', 'trigame', 'maze', 'taquin?mode=4x4', 'trigame?daily=2027-01-05'];
  for (const route of routes) {
    it(`${route}: the older position is not saved over the newer by its clock, a pause or leaving`, async () => {
      const { first, second } = await playedOn(route);
      await first.wait(4000);
      await turnFrom(first);
      const { hash } = first.router;
      await first.open('');
      first.router.hash = hash;
      expect(position(await first.reload())).to.eql(position(second));
    });

    it(`${route}: coming back to the older tab finds the newer position`, async () => {
      const { first, second } = await playedOn(route);
      await turnFrom(first);
      await turnTo(first);
      expect(position(first)).to.eql(position(second));
    });
  }

  it('a newer position that arrives from a portal takes the place of the open board', async () => {
    const { first, second } = await playedOn('taquin?mode=4x4');
    await first.do(() => first.services.records.onArrival.tell());
    expect(position(first)).to.eql(position(second));
  });

  it('the older position is not saved from the journal, when the older tab is killed', async () => {
    const { first, second } = await playedOn('taquin?mode=4x4');
    first.storage.trouble = TROUBLE.hanging;
    await first.wait(500);
    await turnFrom(first);
    expect(position(await first.reload())).to.eql(position(second));
  });

  it('a game that was finished in the other tab is not brought back by leaving this one', async () => {
    const first = await openTab({ hash: '#/taquin?mode=4x4' });
    await begin(first);
    await turnFrom(first);
    const second = await first.reload();
    await second.closeDialog();
    await finish(second);
    await first.open('');
    expect(keysOf(first, 'save/')).to.eql([]);
  });

  it('a set-up that was left open asks before it replaces a game begun since', async () => {
    const first = await openTab({ hash: '#/anagram' });
    const second = await first.reload();
    await begin(second);
    await first.do(first.shown.setUp.start);
    await first.answer('Keep playing');
    expect(position(first)).to.eql(position(second));
  });

  it('a game saved while the clock was a year ahead goes on being saved', async () => {
    const ahead = await openTab({ hash: '#/trigame?mode=endless', date: '2028-01-05T12:00:00+00:00' });
    await begin(ahead);
    const tab = await Object.assign(ahead, { date: '2027-01-05T12:00:00+00:00' }).reload();
    await begin(tab);
    expect(position(await tab.reload())).to.eql(position(tab));
  });

  it('each keeps the mode chosen in it, and the later choice for one game wins', async () => {
    const first = await openTab({ hash: '#/taquin?mode=4x4' });
    const second = await openTab({ browser: first.browser, hash: '#/trigame?mode=hard' });
    await second.open('taquin?mode=5x5');
    await first.open('maze?mode=arcade');
    await first.open('taquin?mode=4x4');
    expect(first.browser.stored.settings.data.modes).to.eql({
      taquin: '4x4',
      trigame: 'hard',
      maze: 'arcade',
    });
  });
});
