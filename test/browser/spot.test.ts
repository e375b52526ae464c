import { expect } from 'chai';
import fs from 'node:fs';
import { CATEGORIES } from '../../src/logic/spot/picture';
import { useArcade } from './support/arcade';
import { SIZES, viewportOf } from './support/boards';
import { installClock } from './support/games';
import { CALM, cellCentre, DESKTOP, PHONE, SMALL } from './support/Player';
import { drawn, SPY_ON_PHASER } from './support/spies';
import { changedPlaces, lookAtPair, onCopy } from './support/spotByEye';

const picturesOf = (category) => fs.readdirSync(`assets/spot/${category}`);

describe('Spot the Difference', () => {
  const arcade = useArcade();
  const spying = (context) => context.addInitScript(SPY_ON_PHASER);
  const picturesFetched = () => arcade.server.sent.filter(({ name }) => /picture\./.test(name)).length;
  const nextImage = async (player) => {
    const { seed } = await player.snapshot();
    await player.key('n');
    return player.until((now) => now.screen === 'playing' && now.seed !== seed);
  };

  for (const category of CATEGORIES) {
    it(`${category}: the screen alone shows exactly five changes in each of five pictures, and they win`, async () => {
      const player = await arcade.player();
      expect(picturesOf(category)).to.have.length(5);
      for (const [index, picture] of picturesOf(category).entries()) {
        await player.open(`spot?picture=${picture}&seed=eyes&mode=${index % 2 ? 'expert' : 'classic'}`);
        await player.until(({ board }) => board?.[0] === picture);
        const { areas, places } = await lookAtPair(player);
        expect(places, picture).to.have.length(5);
        for (const [order, place] of places.entries())
          await player.tap(onCopy(areas[(order + index) % 2], place));
        expect(await player.snapshot(), picture).to.include({ outcome: 'won' });
      }
    });
  }

  it('a phone shows five changes in the small files, and fetches the large ones when it zooms', async () => {
    const player = await arcade.player({ ...PHONE, reducedMotion: 'reduce' }, spying);
    const { sent } = arcade.server;
    sent.length = 0;
    await player.open('spot?picture=farm&seed=eyes&mode=expert', 'playing');
    expect((await lookAtPair(player)).places).to.have.length(5);
    expect(sent.filter(({ name }) => /\/(picture|patches)\./.test(name))).to.eql([]);
    await player.press('Zoom');
    await player.until(() =>
      player.page.evaluate('phaserGame.scene.getScene("game").board.copies.paintedFor.endsWith(",2250]")'),
    );
    await player.press('Zoom');
    expect((await lookAtPair(player)).places).to.have.length(5);
  });

  it('on a phone both pictures are in view, each 350 px wide or more', async () => {
    const { areas } = await (await arcade.player(PHONE)).open('spot?seed=a');
    expect(areas).to.have.length(2);
    for (const { x, y, width, height } of areas) {
      expect(width).to.be.at.least(350);
      expect(Math.min(x, y, 390 - x - width, 844 - y - height)).to.be.at.least(0);
    }
  });

  it('a hit rings both copies and counts once; a miss costs five seconds and shows a cross', async () => {
    const player = await arcade.player(DESKTOP, spying);
    await installClock(player, 0);
    await player.open('spot?seed=a');
    const { areas, places } = await lookAtPair(player);
    await player.page.clock.pauseAt(40_000);
    const { secondsLeft } = await player.snapshot();
    for (const area of areas) await player.tap(onCopy(area, places[0]));
    expect(await player.snapshot()).to.include({ score: 100, secondsLeft });
    // A double click is one miss.
    await player.page.mouse.dblclick(areas[0].x + 3, areas[0].y + 200);
    expect(await player.snapshot()).to.include({ score: 100, secondsLeft: secondsLeft - 5 });
    expect((await drawn(player)).filter((name) => name === 'cross')).to.have.length(2);

    await player.page.clock.runFor(1200);
    const pixelsOf = (colour) =>
      player.page.evaluate(`${JSON.stringify(areas)}.map(({ x, y, width, height }) => {
        const { data } = document.querySelector('canvas').getContext('2d').getImageData(x, y, width, height);
        return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff${colour}).length > 100;
      })`);
    const [pink, cyan] = ['a84fff', 'f0d645'];
    expect([await pixelsOf(pink), await pixelsOf(cyan)]).to.eql([
      [true, true],
      [false, false],
    ]);
    await player.press('Give up');
    await player.page.clock.runFor(100);
    expect(await pixelsOf(cyan)).to.eql([true, true]);
  });

  it('a find fills a slot, in the order of finding, and a loss fills the rest', async () => {
    const player = await arcade.player({ ...CALM, ...DESKTOP }, spying);
    await player.open('spot?seed=a&mode=relaxed');
    const { areas, places } = await lookAtPair(player);
    const named = async (pattern) => (await drawn(player)).filter((name) => pattern.test(name));
    expect(await named(/^(thumbnail|empty slot)/)).to.eql(Array(5).fill('empty slot'));
    for (const place of [places[4], places[0]]) await player.tap(onCopy(areas[1], place));
    const finds = await named(/^thumbnail/);
    expect(finds).to.have.length(2);
    expect(await player.page.locator('[data-part=found]').textContent()).to.equal('Found2/5');

    await player.press('Give up');
    await player.sees('results');
    await player.key('Escape');
    await player.until(async () => (await named(/^thumbnail/)).length === 5);
    expect((await named(/^thumbnail/)).slice(0, 2)).to.eql(finds);
    expect(await named(/^(tick|missed)$/)).to.eql(['tick', 'tick', 'missed', 'missed', 'missed']);
  });

  it('the first prompt covers neither picture, at any size', async () => {
    const player = await arcade.player(CALM);
    await player.open('spot?seed=a&mode=relaxed&lang=fr', 'playing');
    for (const size of SIZES) {
      await player.page.setViewportSize(viewportOf(size));
      await player.until(async ({ areas }) => {
        const prompt = await player.page.locator('.prompt').boundingBox();
        return areas.every(({ y, height }) => prompt.y >= y + height || prompt.y + prompt.height <= y);
      });
    }
  });

  it('Zoom goes in, and all the way out again', async () => {
    const player = await arcade.player();
    await player.open('spot?seed=a&mode=relaxed');
    const { areas } = await lookAtPair(player);
    const plain = await player.page.screenshot({ clip: areas[1] });
    for (const isPlain of [false, true]) {
      await player.press('Zoom');
      await player.until(
        async () => plain.equals(await player.page.screenshot({ clip: areas[1] })) === isPlain,
      );
    }
  });

  it('loads only the picture in play and the next, so that Next image needs no download', async () => {
    const player = await arcade.player();
    const before = picturesFetched();
    await player.open('spot', 'setup');
    await player.press('Skopje');
    const first = await player.sees('playing');
    await player.until(() => picturesFetched() === before + 2);
    await player.page.waitForLoadState('networkidle');
    await player.page.route('**/assets/{picture,patches,changes}.*', () => undefined);
    const second = await nextImage(player);
    expect(second.board[0]).to.not.equal(first.board[0]);
    expect(second.board[1]).to.equal('0/5');
    expect(second.secondsLeft).to.be.at.least(78);
    await player.press('Pause');
    await player.press('Change category');
    await player.sees('setup');
  });

  it('fifty pictures in a row come in rounds of five, and leave the number of textures unchanged', async () => {
    const player = await arcade.player({ ...CALM, ...SMALL }, spying);
    const textures = () => player.page.evaluate('phaserGame.textures.getTextureKeys().length');
    const seen = [(await player.open('spot?category=finki')).board[0]];
    const before = await textures();
    while (seen.length < 50) seen.push((await nextImage(player)).board[0]);
    expect(await textures()).to.equal(before);
    for (let round = 0; round < 50; round += 5)
      expect(seen.slice(round, round + 5)).to.have.members(picturesOf('finki'));
    expect(seen.filter((picture, index) => picture === seen[index - 1])).to.eql([]);
  });

  it('a pinch or the wheel zooms both copies together, and a hit still lands where it looks', async () => {
    for (const device of [DESKTOP, PHONE]) {
      const player = await arcade.player(device);
      await player.open('spot?seed=a&mode=relaxed');
      const { areas, places } = await lookAtPair(player);
      const { x, y } = onCopy(areas[0], places[2]);
      const plain = await player.page.screenshot({ clip: areas[1] });
      if (device.hasTouch)
        await player.fingers(
          ...[-1, 1].map((side) => [15, 30, 45, 60].map((reach) => ({ x, y: y + side * reach }))),
        );
      else {
        await player.page.mouse.move(x, y);
        await player.page.mouse.wheel(0, -400);
        await player.page.mouse.move(1, 1);
      }
      await player.until(async () => !plain.equals(await player.page.screenshot({ clip: areas[1] })));
      // Were the copies out of step, they would differ all over.
      const zoomed = await changedPlaces(player, areas);
      expect(zoomed.length).to.be.within(1, 4);
      await player.tap(onCopy(areas[1], zoomed[0]));
      expect(await player.snapshot()).to.include({ score: 100 });
    }
  });

  it('the mouse has a mirrored cursor, and the keyboard’s cursor can win alone', async () => {
    const player = await arcade.player(DESKTOP, spying);
    await player.open('spot?seed=a&mode=relaxed');
    const { areas, places } = await lookAtPair(player);
    const middle = cellCentre(areas[0], 1, 0);
    await player.page.mouse.move(middle.x, middle.y);
    expect((await drawn(player)).filter((name) => name === 'cursor')).to.have.length(1);

    await player.key('up');
    const step = (24 * areas[0].width) / 900;
    const cursor = { x: 0, y: 0 };
    for (const place of places.map((each) => onCopy(areas[0], each))) {
      for (const [axis, less, more] of [
        ['x', 'left', 'right'],
        ['y', 'up', 'down'],
      ]) {
        const wanted = Math.round((place[axis] - middle[axis]) / step);
        for (; cursor[axis] !== wanted; cursor[axis] += Math.sign(wanted - cursor[axis]))
          await player.key(wanted < cursor[axis] ? less : more);
      }
      await player.key('Enter');
    }
    expect(await player.snapshot()).to.include({ outcome: 'won' });
  });
});
