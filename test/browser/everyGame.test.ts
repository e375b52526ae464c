import { expect } from 'chai';
import { useArcade } from './support/arcade';
import { findOneAndGiveUp, GAMES, installClock } from './support/games';
import { openClassic } from './support/modes';
import { DESKTOP, PHONE, SMALL } from './support/Player';
import { SPY_ON_AUDIO } from './support/spies';
import { songFile } from './support/songFile';

describe('every game', () => {
  const arcade = useArcade();
  const text = (player, words) => player.page.getByText(words).first().waitFor();

  it('one click continues a saved game, paused if its clock runs, and the pause hides the board', async () => {
    const player = await arcade.player();
    await player.open('trigame?mode=hard');
    await GAMES.trigame.begin(player);
    const { board } = await player.snapshot();
    await player.press('Quit');
    await player.press('Continue: TriGame');
    expect(await player.sees('paused'))
      .to.include({ mode: 'hard' })
      .and.not.have.property('board');
    expect(await player.page.locator('canvas:visible').count()).to.equal(0);
    await player.key('Escape');
    expect((await player.sees('playing')).board).to.eql(board);
  });

  it('a game that has just ended is not offered as unfinished, and Back does not reopen one that was quit', async () => {
    const player = await arcade.player();
    await player.open();
    await openClassic(player, 'taquin');
    await player.sees('playing');
    await GAMES.taquin.begin(player);
    const { seed } = await player.snapshot();
    await GAMES.taquin.finish(player);
    await player.tap({ x: 60, y: 650 });
    await player.until((now) => now.screen === 'playing' && now.seed !== seed);
    await player.press('Quit');
    await player.sees('menu');
    await player.page.goBack();
    expect(player.page.url()).to.not.contain('taquin');
  });

  /** Runs a script at the moment when the HUD is there, and the board is not yet. */
  const whileOpening = (player, script) =>
    player.page.evaluate(`new MutationObserver((_, watch) => {
      watch.disconnect();
      window.screenThen = pentarcade.snapshot().screen;
      ${script};
    }).observe(document.querySelector('.hud'), { attributeFilter: ['hidden'] })`);

  it('a button pressed while the board is opening does nothing, and leaving then is clean', async () => {
    const player = await arcade.player(SMALL);
    await player.open('', 'menu');
    for (const id of Object.keys(GAMES)) {
      await whileOpening(
        player,
        `document.querySelectorAll('.thumbs button, td button').forEach((each) => each.click())`,
      );
      expect(await player.open(`${id}?seed=a`, 'playing'))
        .to.include({ score: 0, seed: 'a' })
        .and.not.have.property('outcome');
      expect(await player.page.evaluate('screenThen')).to.equal('loading');
      await player.open('', 'menu');

      await whileOpening(
        player,
        `window.left = document.querySelector('.hud .lead button').click() ?? '${id}'`,
      );
      await player.page.evaluate(`location.hash = '#/${id}?seed=b'`);
      await player.until(
        async ({ screen }) => screen === 'menu' && (await player.page.evaluate('window.left')) === id,
      );
      expect(await player.page.locator('.hud').isVisible()).to.equal(false);
    }
  });

  it('a tap on a button counts straight after a flick', async () => {
    const player = await arcade.player(PHONE);
    const { areas } = await player.open('trigame?mode=endless&seed=a', 'playing');
    const pause = await player.page.getByRole('button', { name: 'Pause' }).boundingBox();
    const devtools = await player.page.context().newCDPSession(player.page);
    // The times are given, so that it is a flick however busy the machine is.
    const start = Date.now() / 1000;
    for (const [step, type] of ['Start', 'Move', 'Move', 'Move', 'Move', 'End'].entries()) {
      const touchPoints = type === 'End' ? [] : [{ x: 300 - step * 60, y: areas[0].y + 100 }];
      await devtools.send('Input.dispatchTouchEvent', {
        type: `touch${type}`,
        touchPoints,
        timestamp: start + step * 0.012,
      });
    }
    await player.tap({ x: pause.x + 20, y: pause.y + 20 });
    await player.sees('paused');
  });

  it('the first-time prompt, New Game and the pause’s modes are wired to the flow', async () => {
    const player = await arcade.player();
    const { seed } = await player.open('trigame?mode=endless&board=TL,BR,.,.,.,.,.,.,.');
    await text(player, 'Swipe or use the arrows');
    await player.key('left');
    expect(await player.page.locator('.prompt').textContent()).to.equal('');
    await player.press('New Game');
    await player.press('Keep playing');
    expect(await player.sees('playing')).to.include({ seed });
    await player.press('Pause');
    await player.press('Settings');
    await player.press('Medium');
    await player.press('Start new');
    await player.until((now) => now.mode === 'medium' && now.screen === 'playing' && now.seed !== seed);
    await player.page.getByRole('button', { name: 'Hint not ranked' }).waitFor();
  });

  it('rankings show the best ten, and can list all', async () => {
    const player = await arcade.player();
    await player.open();
    const data = Array.from({ length: 30 }, (_, index) => ({
      id: `r${index}`,
      name: `N${index}`,
      outcome: 'won',
      score: 45 - index,
      ticks: 60,
      detail: 'WORD',
      endedAt: 1,
    }));
    await player.store({ 'rankings/anagram/classic': { version: 1, data } });
    await player.press('Rankings');
    await player.page.getByRole('columnheader', { name: 'Longest word' }).waitFor();
    expect(await player.page.locator('tbody tr').count()).to.equal(10);
    await player.press('Show all 30');
    expect(await player.page.locator('tbody tr').count()).to.equal(30);
  });

  it('losing the focus pauses play, clock and sound together', async () => {
    const player = await arcade.player(DESKTOP, (context) => context.addInitScript(SPY_ON_AUDIO));
    await installClock(player);
    const { page } = player;
    await page.route('**/host.html', (route) =>
      route.fulfill({
        contentType: 'text/html',
        body: `<input><iframe src="./#/trigame?seed=a" width="900" height="600"></iframe>`,
      }),
    );
    await page.goto(`${player.address}host.html`);
    const frame = await (await page.waitForSelector('iframe')).contentFrame();
    player.snapshot = () =>
      frame.evaluate('({ ...window.pentarcade?.snapshot(), audio: audio.context?.state })');
    await player.sees('playing');
    await frame.locator('.board').click();
    await GAMES.trigame.begin(player);
    await player.until(({ audio }) => audio === 'running');

    await page.locator('input').click();
    const { secondsLeft } = await player.until(
      ({ screen, audio }) => screen === 'paused' && audio === 'suspended',
    );
    await page.clock.fastForward(20000);
    expect(await player.snapshot()).to.include({ secondsLeft, screen: 'paused' });
    await frame.getByRole('button', { name: 'Resume' }).click();
    await player.until(({ screen, audio }) => screen === 'playing' && audio === 'running');
  });

  it('the sound button and the settings last across a reload', async () => {
    const player = await arcade.player(DESKTOP);
    await player.open();
    await player.press('Turn sound off');
    await player.press('Settings');
    await player.press('Night');
    await player.page.getByRole('switch', { name: 'Reduce motion' }).click();
    await player.until(async () => (await player.stored()).settings.data.reducedMotion);
    await player.reload('menu');
    await player.page.getByRole('button', { name: 'Turn sound on' }).waitFor();
    expect((await player.stored()).settings.data).to.include({ muted: true, song: 'night' });
    expect(await player.page.locator('body.calm').count()).to.equal(1);
  });

  it('music starts with the first gesture, plays the player’s own file, and refuses an unplayable one', async () => {
    const player = await arcade.player(DESKTOP, (context) => context.addInitScript(SPY_ON_AUDIO));
    await player.open();
    expect(await player.page.evaluate('audio.context')).to.equal(undefined);
    await player.press('Settings');
    await player.until(() => player.page.evaluate('audio.context?.state === "running"'));
    const chooser = player.page.locator('input[accept="audio/*"]');
    await chooser.setInputFiles({
      name: 'notes.mp3',
      mimeType: 'audio/mpeg',
      buffer: Buffer.from('not music'),
    });
    await text(player, 'cannot play “notes.mp3”');
    await chooser.setInputFiles(songFile());
    await player.page.getByRole('button', { name: 'My song', pressed: true }).waitFor();
  });

  it('a game plays its own music, and the menu’s song is fetched only on leaving it', async () => {
    const player = await arcade.player(DESKTOP, (context) => context.addInitScript(SPY_ON_AUDIO));
    const asked = [];
    player.page.on('request', (request) => asked.push(request.url()));
    await player.open('taquin?board=1,2,3,4,0,5,7,8,6', 'playing');
    await player.key('left');
    await player.until(() => player.page.evaluate('audio.started > 3'));
    expect(asked.filter((address) => /music/.test(address))).to.eql([]);
    await player.press('Quit');
    await player.until(() => asked.some((address) => /music/.test(address)));
  });

  it('keys in one frame do not repeat: BANANA, and Left with Up', async () => {
    const player = await arcade.player();
    await player.open('anagram?letters=bananaban');
    await player.page.keyboard.type('banana', { delay: 0 });
    expect((await player.snapshot()).board[1]).to.equal('BANANA');
    await player.open('', 'menu');
    await player.open('taquin?board=0,1,3,4,2,5,7,8,6', 'playing');
    await Promise.all([player.page.keyboard.down('ArrowLeft'), player.page.keyboard.down('ArrowUp')]);
    expect(await player.snapshot()).to.deep.include({ score: 2, board: ['1 2 3', '4 0 5', '7 8 6'] });
  });

  it('at pixel ratio 3 the board is sharp and pointer positions are true', async () => {
    const player = await arcade.player({ ...PHONE, deviceScaleFactor: 3, reducedMotion: 'reduce' });
    await player.open('taquin?mode=3x3&board=1,2,3,4,0,5,7,8,6');
    const { areas } = await player.sees('playing');
    const [{ x, y, width, height }] = areas;
    expect(
      await player.page.evaluate(
        '[document.querySelector("canvas").width, document.querySelector("canvas").height]',
      ),
    ).to.eql([1170, 2532]);
    // Somewhere in the middle row, a number goes from ink to paper in one pixel. Blur would spread that.
    const steepest = await player.page.evaluate(`(() => {
      const { data } = document.querySelector('canvas').getContext('2d').getImageData(${x * 3}, ${(y + height / 3) * 3}, ${width * 3}, ${height});
      let most = 0;
      for (let green = 5; green < data.length; green += 4) most = Math.max(most, Math.abs(data[green] - data[green - 4]));
      return most;
    })()`);
    expect(steepest).to.be.above(180);
    // Three pixels inside the cell of tile 5, by the gap.
    await player.tap({ x: x + width * 0.66 + 3, y: y + height / 2 });
    expect((await player.snapshot()).board[1]).to.equal('4 5 0');
  });

  it('a long swipe to the right is a move, and never leaves the page', async () => {
    const player = await arcade.player(PHONE);
    await player.open();
    await player.open('trigame?board=TL,.,.,.,.,.,.,.,.', 'playing');
    await player.swipe('right', 250, { x: 8, y: 420 });
    const { board, screen } = await player.snapshot();
    expect([screen, board[0].split(' ')[2]]).to.eql(['playing', 'TL']);
    const styles = await player.page.evaluate(
      '[getComputedStyle(document.querySelector(".hud")).touchAction, getComputedStyle(document.documentElement).overscrollBehavior]',
    );
    expect(styles).to.eql(['none', 'none']);
  });

  it('a rotation in mid-game loses nothing', async () => {
    const player = await arcade.player(PHONE);
    for (const id of ['anagram', 'spot', 'trigame', 'taquin']) {
      await player.page.setViewportSize(PHONE.viewport);
      await player.open('', 'menu');
      await player.open(`${id}?seed=turn`, 'playing');
      await GAMES[id].begin(player);
      const { board, score } = await player.snapshot();
      await player.page.setViewportSize({ width: 844, height: 390 });
      const turned = await player.until(({ areas }) => areas.every(({ y, height }) => y + height <= 390));
      expect(turned).to.deep.include({ board, score, screen: 'playing' });
    }
  });

  it('names and seeds stay text, whatever they hold', async () => {
    const player = await arcade.player();
    const seed = '<img src=x onerror=alert(1)>שלום😀&#%';
    await player.open(`trigame?seed=${encodeURIComponent(seed)}`, 'playing');
    expect(await player.reload('playing')).to.include({ seed });
    await player.open('', 'menu');
    await player.open('spot?category=animals', 'playing');
    await findOneAndGiveUp(player);
    await player.page.getByLabel('Your name').pressSequentially('Ada was here 👩‍👩‍👧 and more');
    expect(await player.page.getByLabel('Your name').inputValue()).to.equal('Ada was here 👩‍👩‍👧 ');
    for (const name of ['<img src=x>', 'مرحبا שלום', '😀😀']) {
      await player.page.getByLabel('Your name').fill(name);
      await player.press('Rankings');
      expect(await player.page.locator('tr[aria-current] bdi').textContent()).to.equal(name);
      await player.key('Escape');
    }
    await player.open('<img src=x>', 'menu');
    await text(player, 'There is no game called');
    expect(await player.page.locator('img[src=x]').count()).to.equal(0);
  });
});
