import { expect } from 'chai';
import { useArcade } from './support/arcade';
import { CALM, SMALL } from './support/Player';

describe('a download that goes wrong', () => {
  const arcade = useArcade();
  afterEach(() => arcade.server.mishaps.clear());

  /** Opens a route while the host gets some files wrong. */
  async function visit(route, files, mishap) {
    arcade.server.mishaps.set(files, mishap);
    const player = await arcade.player({ ...CALM, ...SMALL }, (context) => context.clock.install());
    const { page } = player;
    const others = new Set();
    let asked = false;
    page.on('request', (request) => {
      if (files.test(request.url())) asked = true;
      else if (request.url().startsWith('http') && !request.url().includes('worker')) others.add(request);
    });
    for (const end of ['requestfinished', 'requestfailed']) page.on(end, (request) => others.delete(request));
    /** Winds the clock on, but only while the game waits for nothing else. */
    player.windAlone = async () => {
      await player.until(() => asked && others.size === 0);
      await player.windSecond();
    };
    player.windUntil = async (isReady, seconds) => {
      for (let second = 0; second < seconds && !(await isReady(await player.snapshot())); second++)
        await player.windAlone();
      // Too short a wait for real time to make up for the winding.
      await player.until(isReady, 8000);
    };
    await page.goto(`${player.address}#/${route}`, { waitUntil: 'commit' });
    return player;
  }
  const buttons = ({ page }) => page.locator('dialog .actions button').allTextContents();
  const isPlaying = (now) => now.screen === 'playing';

  for (const [route, file, mishap] of [
    ['anagram', /common-words\.\w+\.bin/, 'never answered'],
    ['anagram', /(?<!-)words\.\w+\.bin/, 'cut short'],
    ['taquin', /engine\.\w+\.js/, 'stopped half way'],
    ['spot', /picture\.\w+\.avif/, 'stopped half way'],
    ['spot', /patches\.\w+\.avif/, 'cut short'],
    ['maze', /board\.\w+\.txt/, 'cut short'],
    ['maze', /board\.\w+\.txt/, 'answered with the page'],
    ['trigame', /trigame\.\w+\.js/, 'stopped half way'],
    ['trigame', /trigame\.\w+\.js/, 'cut short'],
    ['taquin', /taquin\.\w+\.css/, 'never answered'],
    ['taquin', /taquin\.\w+\.css/, 'cut short'],
  ]) {
    it(`${file.source}, ${mishap}: Try again and Menu within 20 s, and trying again works`, async () => {
      const player = await visit(`${route}?seed=a`, file, mishap);
      await player.windUntil(async () => (await buttons(player)).length > 0, 20);
      expect(await buttons(player)).to.eql(['Menu', 'Try again']);
      expect(await player.page.locator('dialog [role=alert]').first().textContent()).to.match(file);
      arcade.server.mishaps.clear();
      await player.press('Try again');
      await player.sees('playing');
    });
  }

  it('a script that comes slowly is waited for', async () => {
    let sendPart;
    const player = await visit('trigame?seed=a', /trigame\.\w+\.js/, (response, content, type) => {
      response.writeHead(200, { 'content-type': type, 'cache-control': 'max-age=3600' });
      const size = Math.ceil(content.length / 5);
      sendPart = (part) =>
        response[part < 4 ? 'write' : 'end'](content.subarray(part * size, (part + 1) * size));
    });
    let arrivals = 0;
    const devtools = await player.page.context().newCDPSession(player.page);
    await devtools.send('Network.enable');
    devtools.on('Network.dataReceived', () => arrivals++);
    await player.until(() => sendPart);
    for (let part = 0; part < 5; part++) {
      for (let second = 0; second < 4; second++) await player.windAlone();
      const before = arrivals;
      sendPart(part);
      await player.until(() => arrivals > before);
    }
    await player.sees('playing');
  });

  describe('where the host forbids caching, so that a script is asked for twice', () => {
    /** Resolves once the second request is waiting, to the player and to what answers it. */
    async function holdSecond() {
      const answers = [];
      const player = await visit('trigame?seed=a', /trigame\.\w+\.js/, (response, content, type) => {
        answers.push(() =>
          response.writeHead(200, { 'content-type': type, 'cache-control': 'no-store' }).end(content),
        );
        if (answers.length === 1) answers[0]();
      });
      await player.until(() => answers.length === 2);
      return [player, answers[1]];
    }

    it('a minute’s sleep is not taken for a stall', async () => {
      const [player, answer] = await holdSecond();
      await player.page.clock.fastForward(60_000);
      answer();
      await player.sees('playing');
    });

    it('a stall brings Try again', async () => {
      const [player] = await holdSecond();
      await player.until(async () => {
        await player.page.clock.fastForward(1000);
        return (await buttons(player)).includes('Try again');
      });
    });
  });

  for (const mishap of ['cut short', 'answered with the page']) {
    it(`the style sheet, ${mishap}: the loading screen stays, with Try again`, async () => {
      const player = await visit('trigame?seed=a', /main\.\w+\.css/, mishap);
      const link = player.page.getByRole('link', { name: 'Try again' });
      await link.waitFor({ timeout: 8000 });
      expect(await player.snapshot()).to.eql({ screen: 'loading' });
      arcade.server.mishaps.clear();
      await Promise.all([player.page.waitForEvent('load'), link.click()]);
      expect(await player.sees('playing')).to.include({ game: 'trigame' });
      expect(
        await player.page.evaluate(`getComputedStyle(document.querySelector('.notices')).position`),
      ).to.equal('fixed');
      player.faults = player.faults.filter((fault) => !fault.includes('Refused to apply style'));
    });
  }

  it('play starts unasked without the map of another game or the fonts', async () => {
    const player = await visit('trigame?seed=a', /(board|700-normal)\.\w+\.\w+$/, 'never answered');
    await player.windUntil(isPlaying, 10);
  });

  it('a rare word that is submitted before the rare words have come scores when they do', async () => {
    let send;
    const player = await visit('anagram?letters=caulxxxxx', /(?<!-)words\.\w+\.bin/, (response, content) => {
      send = () => response.end(content);
    });
    await player.sees('playing');
    for (const key of [...'caul', 'Enter']) await player.key(key);
    await player.page.getByRole('progressbar').waitFor();
    send();
    await player.until(({ score }) => score === 4);
  });

  it('after a while at home, no game’s first level waits for the network', async () => {
    const player = await arcade.player({ ...CALM, ...SMALL });
    const { sent } = arcade.server;
    sent.length = 0;
    await player.open('', 'menu');
    const last = [/common-words/, /patches/, /square/, ...Array(5).fill(/levels/)];
    const countOf = (file) => sent.filter(({ name }) => file.test(name)).length;
    await player.until(() =>
      last.every((file) => countOf(file) >= last.filter((each) => each === file).length),
    );
    await player.page.waitForLoadState('networkidle');
    arcade.server.mishaps.set(/./, 'never answered');
    for (const game of ['taquin', 'trigame', 'maze', 'spot', 'anagram']) {
      await player.click(player.page.locator(`[data-game=${game}] .main`));
      expect(await player.sees('playing')).to.include({ game, level: 1 });
      await player.open('', 'menu');
    }
  });

  it('a hint comes although its worker never does', async () => {
    const player = await visit('taquin?seed=a', /worker/, 'never answered');
    await player.sees('playing');
    await player.key('h');
    await player.page.getByText(/^Slide tile \d/).waitFor({ state: 'attached' });
  });

  it('a language that never comes gives way to English', async () => {
    const player = await visit('trigame?seed=a&lang=cs', /\bcs\.\w+\.js/, 'never answered');
    await player.windUntil(isPlaying, 20);
  });

  it('play goes on when the page comes in place of the songs', async () => {
    const player = await visit('', /music\.\w+\.js/, 'answered with the page');
    await player.sees('menu');
    const answered = player.page.waitForEvent('requestfinished', (request) => /music/.test(request.url()));
    await player.key('left');
    await answered;
    await player.open('trigame?seed=a', 'playing');
    await player.key('right');
    expect([(await player.snapshot()).screen, await buttons(player)]).to.eql(['playing', []]);
  });
});

describe('the first paint', () => {
  const arcade = useArcade();

  it('stays where it is when the style sheet comes', async () => {
    const { page, address } = await arcade.player({ ...CALM, ...SMALL });
    let release;
    const held = new Promise((resolve) => (release = resolve));
    await page.route(/main\.\w+\.js/, (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
    await page.route(/main\.\w+\.css/, (route) => held.then(() => route.continue()));
    const boxes = () =>
      page.evaluate(
        '[...document.querySelectorAll("#loading .tiles i, #loading > div")].map((part) => part.getBoundingClientRect().toJSON())',
      );
    await page.goto(address, { waitUntil: 'commit' });
    await page.waitForSelector('#stage', { state: 'attached' });
    const before = await boxes();
    release();
    await page.waitForLoadState('load');
    expect(before).to.have.length(7);
    expect(await boxes()).to.eql(before);
  });
});
