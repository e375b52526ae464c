import { expect } from 'chai';
import { useArcade } from './support/arcade';
import { GAMES, reachPlay } from './support/games';

/** For the games that need more than the usual 280. */
const KILOBYTES = { spot: 450, anagram: 480 };

/** Counts at the moment that play begins, inside the page, so that what is fetched afterwards cannot slip in. */
const NOTE_FILES_AT_PLAY = `const watch = setInterval(() => {
  if (window.pentarcade?.snapshot().screen !== 'playing') return;
  clearInterval(watch);
  window.playedAt = performance.now();
}, 5);`;

describe('the download, with gzip, from a cold start through the menu to playing', () => {
  const arcade = useArcade();

  for (const id of Object.keys(GAMES)) {
    const limit = KILOBYTES[id] ?? 280;
    it(`${GAMES[id].title} is within ${limit} kB`, async () => {
      // Russian is the heaviest case, with its own text and a second subset of the font.
      for (const [language, play] of [
        ['en', 'Play'],
        ['ru', ''],
      ]) {
        const player = await arcade.player(undefined, (context) => context.addInitScript(NOTE_FILES_AT_PLAY));
        const { sent } = arcade.server;
        sent.length = 0;
        await player.open(`?lang=${language}`);
        await player.page.locator(`[data-game=${id}] .main`, { hasText: play }).click();
        if ((await player.until((now) => now.game && now.screen !== 'loading')).screen === 'setup') {
          await player.page.locator('.set-up .first').first().click();
          if (id === 'anagram') await player.page.locator('.set-up .main').click();
        }
        await reachPlay(player, id);
        await player.page.waitForLoadState('networkidle');
        const early = await player.page.evaluate(
          'performance.getEntriesByType("resource").filter((file) => file.startTime <= playedAt).map((file) => file.name)',
        );
        const files = new Map(sent.map(({ name, bytes }) => [name, bytes]));
        const counted = [...files].filter(
          ([name]) =>
            name === 'index.html' ||
            /icon|manifest/.test(name) ||
            early.some((address) => address.endsWith(name)),
        );
        const total = counted.reduce((sum, [, bytes]) => sum + bytes, 0);
        console.log(`      ${id}, ${language}: ${(total / 1000).toFixed(1)} kB in ${counted.length} files`);
        expect(total).to.be.within(150_000, limit * 1000);
      }
    });
  }
});
