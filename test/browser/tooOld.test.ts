import { expect } from 'chai';
import { tooOld } from '../../src/text/tooOld';
import { useArcade } from './support/arcade';
import { SMALL } from './support/Player';

const without = (script) => (page) => page.addInitScript(script);

/** What each lacks, and the language that it is tried in. */
const BROWSERS = [
  ['Firefox 124', without('delete Intl.Segmenter'), 'fr-CA', 'fr'],
  ['Safari 16.3', without('delete self.DecompressionStream'), 'cs-CZ', 'cs'],
  ['Chrome 110', without(`CSS.supports = (...all) => !all.join().includes('color-mix')`), 'ru-RU', 'ru'],
  [
    'Edge 120',
    async (page) => {
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Emulation.setDisabledImageTypes', { imageTypes: ['avif'] });
    },
    'de-DE',
    'en',
  ],
];

describe('A browser that is too old', () => {
  const arcade = useArcade();
  afterEach(() => arcade.server.mishaps.clear());

  async function visit(age, locale) {
    const player = await arcade.player({ ...SMALL, locale });
    await age(player.page);
    await player.page.goto(`${player.address}#/taquin`);
    await player.page.getByRole('alert').waitFor();
    return player;
  }

  for (const [name, age, locale, language] of BROWSERS) {
    it(`is told so, and starts no game, if it lacks what ${name} does`, async () => {
      const { page } = await visit(age, locale);
      expect(await page.innerText('body')).to.equal(tooOld[language]);
      expect(await page.getAttribute('html', 'lang')).to.equal(language);
      expect(await page.evaluate('[typeof pentarcade, document.links.length]')).to.eql(['undefined', 0]);
    });
  }

  it('is told so though it cannot parse the game, and has no Intl, CSS or list of languages', async () => {
    arcade.server.mishaps.set(/^main\..*js$/, (response, content, type) =>
      response.writeHead(200, { 'content-type': type }).end(`@@${content}`),
    );
    const age = without('delete self.Intl; delete self.CSS; delete Navigator.prototype.languages');
    const player = await visit(age, 'en-GB');
    expect(await player.page.innerText('body')).to.equal(tooOld.en);
    expect(player.faults.splice(0)).to.have.length(1);
  });

  it("does not take a new one for such where the host's own policy blocks the check", async () => {
    arcade.server.mishaps.set(/^index\.html$/, (response, content, type) =>
      response
        .writeHead(200, { 'content-type': type, 'content-security-policy': "script-src 'self'" })
        .end(content),
    );
    const player = await arcade.player(SMALL);
    await player.open('', 'menu');
    expect(player.faults.splice(0).join()).to.contain('Content Security Policy');
  });
});
