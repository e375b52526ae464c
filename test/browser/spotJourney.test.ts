import { expect } from 'chai';
import { PICTURE_WIDTH } from '../../src/logic/spot/picture';
import { useArcade } from './support/arcade';
import { CALM, cellCentre, PHONE } from './support/Player';
import { drawn, SPY_ON_PHASER } from './support/spies';
import { changedPlaces, lookAtPair, onCopy, placesBetween, pixelsOf } from './support/spotByEye';

describe('Spot the Difference’s levels, marathon and album', () => {
  const arcade = useArcade();
  const CALM_PHONE = { ...PHONE, deviceScaleFactor: 1, reducedMotion: 'reduce' };

  async function saved(player, key) {
    const read = async () => (await player.stored())[key]?.data;
    await player.until(async ({ seed, board }) => {
      const save = await read();
      return save?.deal.seed === seed && save.state.picture === board?.[0];
    });
    return (await read()).state;
  }

  async function clearByEye(player) {
    const { areas, places } = await lookAtPair(player);
    for (const place of places) await player.tap(onCopy(areas[0], place));
  }

  it('a mirrored copy differs only in its changes, and takes taps where they show', async () => {
    const player = await arcade.player();
    const { areas } = await player.open('spot?level=18&seed=a', 'playing');
    await player.page.locator('.prompt', { hasText: 'A mirror!' }).waitFor();
    const places = await changedPlaces(player, areas, { mirrored: true });
    expect(places).to.have.length(4);
    for (const { x, y } of places) await player.tap(onCopy(areas[1], { x: areas[1].width - x, y }));
    expect(await player.snapshot()).to.include({ outcome: 'won', stars: 3 });
  });

  it('the torch follows a drag from anywhere, a tap in the dark and the keys, and none of them is a guess', async () => {
    const player = await arcade.player(CALM_PHONE);
    const { areas } = await player.open('spot?level=30&seed=a', 'playing');
    const scale = areas[0].width / PICTURE_WIDTH;
    const isLitAt = (place) =>
      player.until(async () => {
        const alphas = await player.page
          .evaluate(`${JSON.stringify(areas.map((area) => onCopy(area, place)))}.flatMap(
          ({ x, y }) => [x, x < 195 ? x + 80 : x - 80].map((at) => document.querySelector('canvas').getContext('2d').getImageData(at, y + 20, 1, 1).data[3]))`);
        return alphas.map((alpha) => alpha < 128).join() === 'true,false,true,false';
      });
    const middle = { x: areas[0].width / 2, y: areas[0].height / 2 };
    await isLitAt(middle);
    await player.swipe('right', 100, onCopy(areas[1], { x: 20, y: 20 }));
    await isLitAt({ ...middle, x: middle.x + 100 });
    await player.tap(onCopy(areas[1], { x: 30, y: 30 }));
    await isLitAt({ x: 30, y: 30 });
    for (let step = 0; step < 9; step++) await player.key('down');
    await isLitAt({ x: 30, y: 30 + 8 * 24 * scale });

    for (const { x, y } of (await saved(player, 'level-save/spot')).differences)
      for (let taps = 0; taps < 2; taps++) await player.tap(onCopy(areas[0], { x: x * scale, y: y * scale }));
    await player.sees('results');
    await player.page
      .locator('dialog')
      .getByText(/^No misses/)
      .waitFor();
  });

  it('a turning picture is larger than a copy, and two looks at it show its changes', async () => {
    const player = await arcade.player();
    await player.page.clock.install({ time: 0 });
    const { areas } = await player.open('spot?level=34&seed=a', 'playing');
    expect(areas).to.have.length(1);
    expect(areas[0].width).to.be.above(800);
    await player.press('Pause');
    await player.page.clock.pauseAt(600_000);
    await player.press('Resume');
    // It rests as one copy or the other each time that the clock reaches a multiple of four.
    const atRest = async () => {
      const wanted = 4 * Math.floor(((await player.snapshot()).secondsLeft - 1) / 4);
      while ((await player.snapshot()).secondsLeft > wanted) await player.page.clock.runFor(250);
      return pixelsOf(player, areas[0]);
    };
    const places = placesBetween(await atRest(), await atRest());
    expect(places).to.have.length(4);
    for (const place of places) await player.tap(onCopy(areas[0], place));
    expect(await player.snapshot()).to.include({ outcome: 'won' });
  });

  it('four plays of a picture repeat nothing, and the album counts the finds and plays the picture', async () => {
    const player = await arcade.player(CALM);
    const shown = [];
    for (let play = 0; play < 4; play++) {
      await player.open('spot?mode=expert', 'setup');
      await player.press('Album');
      await player.press(`Farm ${play * 5} of 39 found`);
      await player.sees('playing');
      shown.push(...(await saved(player, 'save/spot')).differences.map(({ change }) => change));
      await clearByEye(player);
      await player.until(({ outcome }) => outcome === 'won');
      await player.open('', 'menu');
    }
    expect(new Set(shown).size).to.equal(20);
  });

  it('the map’s album has a level’s finds, and plays the picture with other changes', async () => {
    const player = await arcade.player(CALM_PHONE);
    await player.open('spot?level=4', 'playing');
    const first = (await saved(player, 'level-save/spot')).differences.map(({ change }) => change);
    await clearByEye(player);
    await player.sees('results');
    await player.press('Map');
    await player.sees('setup');
    await player.press('Album');
    await player.press(/ 4 of \d+ found/);
    expect(await player.sees('playing')).to.include({ mode: 'relaxed' });
    const { picture, differences } = await saved(player, 'save/spot');
    expect(picture).to.equal('sunset-beach');
    expect(differences.filter(({ change }) => first.includes(change))).to.deep.equal([]);
  });

  it('level 2 leaves the first look to the player, and counts down the misses of one mark at a time', async () => {
    const player = await arcade.player(CALM_PHONE, (context) => context.addInitScript(SPY_ON_PHASER));
    await player.page.clock.install({ time: 0 });
    const { areas } = await player.open('spot?level=2&seed=a', 'playing');
    expect(await drawn(player)).not.to.include('hand');
    await player.pass(10_500);
    await player.until(async () => (await drawn(player)).includes('hand'));

    const shown = player.page.locator('.marks b:visible');
    for (const [index, words] of ['1 miss to spare', '0 misses to spare', '1 miss to spare'].entries()) {
      if (index > 0) await player.tap(onCopy(areas[index - 1], { x: 8, y: 8 }));
      await player.until(async () => (await shown.allTextContents()).join() === words);
    }
  });

  it('a marathon’s clock waits for a picture that fails, and for one that comes in a pause', async () => {
    const player = await arcade.player();
    const { page } = player;
    await page.route(/picture\.\w+\.avif/, (route) => route.fulfill({ body: '<!doctype html>' }));
    await page.route(/picture\.\w+\.avif/, (route) => route.continue(), { times: 1 });
    const { areas, board } = await player.open('spot?mode=marathon&seed=a', 'playing');
    await clearByEye(player);
    const { secondsLeft, score } = await player.snapshot();
    await page.getByText('The picture did not load').waitFor();
    await player.tap(cellCentre(areas[0], 1, 0));

    await page.unrouteAll();
    const held = new Promise((hold) => void page.route(/picture\.\w+\.avif/, hold, { times: 1 }));
    await player.press('Try again');
    await player.press('Pause');
    await (await held).continue();
    expect(await player.sees('paused')).to.deep.include({ secondsLeft, score, board: [board[0], '3/3'] });
    await player.press('Resume');
    await player.until((now) => now.board[1] === '0/3');
    await player.reload('paused');
    await player.press('Resume');
    expect((await lookAtPair(player)).places).to.have.length(3);
  });
});
