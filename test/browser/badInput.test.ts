import { expect } from 'chai';
import { useArcade } from './support/arcade';
import { GAMES } from './support/games';

describe('bad input', () => {
  const arcade = useArcade();
  const message = (player) => player.page.locator('dialog [role=alert]').first().textContent();

  const FILES = [
    ['a game’s code', 'taquin?seed=a', /taquin\.\w+\.js/],
    ['the dictionary', 'anagram?seed=a', /common-words\.\w+\.bin/],
    ['a picture', 'spot?seed=a', /picture\.\w+\.avif/],
    ['the engine', 'trigame?seed=a', /engine\.\w+\.js/],
  ];
  for (const [what, route, file] of FILES) {
    it(`if ${what} is missing, the message names the file, and trying again works`, async () => {
      const player = await arcade.player();
      await player.page.route(file, (request) => request.fulfill({ status: 404 }));
      await player.page.goto(`${player.address}#/${route}`);
      expect(await message(player)).to.match(file);
      expect(await player.snapshot())
        .to.include({ screen: 'loading' })
        .and.not.have.property('secondsLeft');
      await player.page.unroute(file);
      await player.press('Try again');
      await player.sees('playing');
      player.faults = player.faults.filter((fault) => !file.test(fault));
    });
  }

  it('a host’s error page in place of the dictionary is a failed download, with the menu as a way on', async () => {
    const player = await arcade.player();
    await player.page.route(/words\.\w+\.bin/, (request) =>
      request.fulfill({ body: '<h1>Sign in to this network</h1>' }),
    );
    await player.page.goto(`${player.address}#/anagram`);
    expect(await message(player)).to.contain('could not be loaded');
    await player.press('Menu');
    await player.sees('menu');
  });

  it('the games play on without their songs and the solver’s worker', async () => {
    const player = await arcade.player();
    const missing = /music|worker/;
    await player.page.context().route(missing, (request) => request.fulfill({ status: 404 }));
    await player.page.goto(`${player.address}#/taquin?board=1,2,3,4,5,6,0,7,8`);
    await player.sees('playing');
    await player.press('Solution');
    await player.sees('results');
    player.faults = player.faults.filter((fault) => !missing.test(fault));
  });

  it('an unexpected error shows a way back to the menu, with the save intact', async () => {
    const player = await arcade.player();
    await player.open('trigame?mode=endless');
    await GAMES.trigame.begin(player);
    const { board } = await player.snapshot();
    await player.page.evaluate(`{
      const { drawImage } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.drawImage = () => {
        CanvasRenderingContext2D.prototype.drawImage = drawImage;
        throw new Error('planted');
      };
    }`);
    await player.page.setViewportSize({ width: 1000, height: 700 });
    expect(await message(player)).to.contain('planted');
    await player.press('Menu');
    await player.press('Continue: TriGame');
    expect((await player.sees('playing')).board).to.eql(board);
    await GAMES.trigame.finish(player);
    await player.sees('results');
    player.faults = player.faults.filter((fault) => !fault.includes('planted'));
  });
});
