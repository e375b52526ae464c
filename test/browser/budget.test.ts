import { expect } from 'chai';
import { useArcade } from './support/arcade';
import { PHONE } from './support/Player';

const HOME_KILOBYTES = 120;
const LINK_KILOBYTES = { taquin: 240, trigame: 240, maze: 240, anagram: 290, spot: 320 };
/** Russian is the heaviest language, with its own text and a second subset of the font. */
const RUSSIAN_KILOBYTES = 25;

/** What must not be waited for. The host never answers for it, so it cannot be. */
const BEHIND_HOME = /^engine\./;
const BEHIND_PLAY = /^assets\/words\./;

/** Inside the page, so that what is fetched afterwards cannot slip in. */
const noteArrival = (screen) => `const watch = setInterval(() => {
  if (window.pentarcade?.snapshot().screen !== '${screen}') return;
  clearInterval(watch);
  window.arrivedAt = performance.now();
}, 5);`;

describe('the download on a phone, with gzip, from a cold start', () => {
  const arcade = useArcade();
  afterEach(() => arcade.server.mishaps.clear());

  async function kilobytesTo(route, screen, behind) {
    const { sent, mishaps } = arcade.server;
    const player = await arcade.player(PHONE, (context) => context.addInitScript(noteArrival(screen)));
    sent.length = 0;
    mishaps.set(behind, 'never answered');
    const asked = new Set();
    player.page.on(
      'request',
      (request) => behind.test(request.url().slice(player.address.length)) || asked.add(request),
    );
    for (const end of ['requestfinished', 'requestfailed'])
      player.page.on(end, (request) => asked.delete(request));
    await player.open(route, screen);
    await player.until(async () => (await player.page.evaluate('window.arrivedAt')) && asked.size === 0);
    const early = await player.page.evaluate(
      'performance.getEntriesByType("resource").filter((file) => file.startTime <= arrivedAt).map((file) => file.name)',
    );
    // The home screen takes a tap before its pictures have come, but they count.
    const counts = (name) =>
      /index\.html|icon|manifest|card/.test(name) || early.some((address) => address.endsWith(name));
    const files = [...new Map(sent.map(({ name, bytes }) => [name, bytes]))].filter(([name]) => counts(name));
    const total = files.reduce((sum, [, bytes]) => sum + bytes, 0) / 1000;
    console.log(`      #/${route}: ${total.toFixed(1)} kB in ${files.length} files`);
    await player.page.close();
    return total;
  }

  it(`to the home screen is within ${HOME_KILOBYTES} kB`, async () => {
    expect(await kilobytesTo('', 'menu', BEHIND_HOME)).to.be.within(80, HOME_KILOBYTES);
    expect(await kilobytesTo('?lang=ru', 'menu', BEHIND_HOME)).to.be.below(
      HOME_KILOBYTES + RUSSIAN_KILOBYTES,
    );
  });

  for (const [id, limit] of Object.entries(LINK_KILOBYTES))
    it(`from a link to playing ${id} is within ${limit} kB`, async () => {
      for (const deal of ['seed=a', 'level=1'])
        expect(await kilobytesTo(`${id}?${deal}`, 'playing', BEHIND_PLAY)).to.be.within(150, limit);
      expect(await kilobytesTo(`${id}?level=1&lang=ru`, 'playing', BEHIND_PLAY)).to.be.below(
        limit + RUSSIAN_KILOBYTES,
      );
    });
});
