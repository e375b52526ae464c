import { expect } from 'chai';
import { gzipSync } from 'node:zlib';
import { Random } from '../../../src/logic/core/Random';
import { trimSteps } from '../../../src/logic/records/portals/trimming';
import { REPLAY_CHARACTERS } from '../../../src/logic/records/replays';
import { runThrough } from '../../../src/logic/records/streak';
import { fakeBrowser, game, noonOf } from './fakeBrowser';
import { asStored, heavyPlayer, TODAY } from './heavyPlayer';
import { allOf, underPortalRules, visitCrazyGames, visitYandex, yandexServer } from './portalVisits';

const under = (records, prefix) => Object.entries(records).filter(([key]) => key.startsWith(prefix));
const only = (records, ...prefixes) =>
  Object.fromEntries(prefixes.flatMap((prefix) => under(records, prefix)));
const replaysIn = (records) =>
  under(records, 'replays/').flatMap(([, all]) => all.filter((kept) => kept.game));
const placesIn = (records) => Math.min(...under(records, 'rankings/').map(([, results]) => results.length));
const streakOf = async ({ records }) => (await records.daily.status(noonOf(TODAY))).streak;
/** Of every level and every day. */
const starsIn = (records) =>
  JSON.stringify(
    [...under(records, 'journey/'), ...under(records, 'daily/')].sort(([a], [b]) => (a < b ? -1 : 1)),
    (key, value) => value?.stars ?? value,
  );
const noise = (length, random = Random.stream('noise', '')) =>
  Array.from({ length }, () => random.pick('BCTGPKSZLRUD 7')).join('');

describe('a heavy player’s five years', () => {
  underPortalRules();
  let five;
  before(() => (five = heavyPlayer(5)));

  it('are as heavy as the game allows', () => {
    expect([under(five, 'rankings/').length, placesIn(five)]).to.eql([19, 200]);
    for (const [, all] of under(five, 'replays/'))
      expect(JSON.stringify(all.map((kept) => kept.game)).length).to.be.above(0.95 * REPLAY_CHARACTERS);
  });

  it('fit Poki’s megabyte whole', () => {
    expect(gzipSync(JSON.stringify(asStored(five))).length).to.be.below(600_000);
  });

  it('fit CrazyGames’ data module whole', async () => {
    const data = {};
    await visitCrazyGames(data, { browser: fakeBrowser(asStored(five)) });
    expect(await allOf(await visitCrazyGames(data))).to.eql(five);
  });

  it('fit Yandex’s cloud with every star, and each ranking’s first hundred; the device keeps all that it had', async () => {
    const server = yandexServer();
    const phone = await visitYandex(server, { browser: fakeBrowser(asStored(five)) });
    await phone.sync.flush();
    const laptop = await visitYandex(server);
    await laptop.sync.flush();
    const arrived = await allOf(laptop);
    expect(starsIn(arrived)).to.equal(starsIn(five));
    expect([await streakOf(laptop), placesIn(arrived), replaysIn(arrived)]).to.eql([5 * 365, 100, []]);
    const whole = ['settings', 'album/', 'designs/', 'times/', 'save/', 'level-save/', 'daily-save/'];
    expect(only(arrived, ...whole)).to.eql(only(five, ...whole));
    await (await visitYandex(server, { browser: phone.browser })).sync.flush();
    expect(await allOf(phone)).to.eql(five);
  });

  it('are trimmed in order: replays, old days’ details, the rankings’ tails, unfinished games; and stars never', () => {
    const left = { ...five };
    const kinds = new Set();
    for (const [key, data] of trimSteps(five)) {
      const kind = key.split('/')[0].replace(/.*save/, 'save');
      if (kinds.has(kind)) expect([...kinds].at(-1)).to.equal(kind);
      kinds.add(kind);
      left[key] = data;
    }
    expect([...kinds]).to.eql(['replays', 'daily', 'rankings', 'save']);
    expect([starsIn(left), placesIn(left)]).to.eql([starsIn(five), 10]);
  });

  it('keep their streak without their details, across a flight, and gain none across a gap', () => {
    const on = (time, offset) => ({
      spot: { outcome: 'won', score: 1, ticks: 1, endedAt: Date.parse(time), offset, helped: false },
    });
    const log = {
      '2027-01-01': on('2027-01-01T12:00Z', 0),
      '2027-01-03': on('2027-01-03T22:00Z', -600),
      '2027-01-04': on('2027-01-04T22:00Z', -600),
      '2027-01-06': on('2027-01-05T22:00Z', 720),
    };
    const [[, lean]] = trimSteps({ 'daily/2027-01': log, 'daily/2027-02': {}, 'daily/2027-03': {} });
    expect([runThrough(log).days, runThrough(lean).days]).to.eql([3, 3]);
  });

  it('give up only replays when CrazyGames’ module is full, so that the next star is saved', async () => {
    const data = {};
    const tab = await visitCrazyGames(data, { browser: fakeBrowser(asStored(five)) });
    for (const key of ['a', 'b', 'c'])
      await tab.store.write(`ballast/${key}`, noise(190_000, Random.stream(key, '')));
    await tab.records.addToJourney(game('spot'), { 1: { stars: 3 } });
    const now = await allOf(await visitCrazyGames(data));
    expect(replaysIn(now).length).to.be.within(1, replaysIn(five).length - 1);
    expect(only(now, 'daily', 'rankings/', 'save/')).to.eql(only(five, 'daily', 'rankings/', 'save/'));
    expect([now['journey/spot'][1], tab.faults]).to.eql([{ stars: 3 }, []]);
  });

  it('lose nothing to outsize mazes, which CrazyGames refuses and the cloud leaves behind', async () => {
    const small = { changedAt: 1, text: 'BBB' };
    const huge = Array.from({ length: 5 }, (_, index) => [index, { changedAt: 2, text: noise(99_000) }]);
    const designs = asStored({ 'designs/maze': { small, ...Object.fromEntries(huge) } });
    const tab = await visitCrazyGames({});
    await tab.store.write('designs/maze', designs['designs/maze'].data);
    expect(tab.faults).to.eql(['full']);

    const server = yandexServer();
    await visitYandex(server, { browser: fakeBrowser(designs) });
    expect((await allOf(await visitYandex(server)))['designs/maze']).to.eql({ small });
  });
});
