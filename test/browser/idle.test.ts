import { expect } from 'chai';
import sharp from 'sharp';
import { palette, tones } from '../../src/palette';
import { useArcade } from './support/arcade';
import { enterAndLeave, holdings, idleFrames, spyOnCounts, STILL_BOARDS, warmUp } from './support/counts';
import { GAMES, installClock } from './support/games';
import { SMALL } from './support/Player';

describe('at rest', () => {
  const arcade = useArcade();

  async function watchedPlayer() {
    const player = await arcade.player(SMALL, spyOnCounts);
    await installClock(player);
    return player;
  }

  it('a chase draws frames, but its pause and the menu draw none', async () => {
    const player = await watchedPlayer();
    await player.open('maze?seed=a', 'playing');
    await player.key('left');
    expect(await idleFrames(player, 1), 'the chase').to.be.above(0);
    await player.key('Escape');
    await player.sees('paused');
    expect(await idleFrames(player), 'the pause').to.equal(0);
    await player.open('', 'menu');
    expect(await idleFrames(player), 'the menu').to.equal(0);
  });

  for (const [id, { route, key }] of Object.entries(STILL_BOARDS)) {
    it(`a still board of ${GAMES[id].title} draws no frames`, async () => {
      const player = await watchedPlayer();
      await player.open(route, 'playing');
      await player.key(key);
      expect(await idleFrames(player)).to.equal(0);
    });
  }

  it('a running watch paints its own face, and the stage draws no frames for it', async () => {
    const player = await watchedPlayer();
    const face = () =>
      player.page.evaluate(`phaserGame.scene.getScene('game').board.getByName('pie').canvas.toDataURL()`);
    await player.open('anagram?seed=a', 'playing');
    const before = await face();
    expect(await idleFrames(player)).to.equal(0);
    expect(await face()).not.to.equal(before);
  });

  it('a world’s sounds are baked in a worker', async () => {
    const player = await arcade.player(SMALL, (context) =>
      context.addInitScript(`window.Worker = class extends Worker {
        constructor(...source) {
          super(...source);
          this.addEventListener('message', ({ data }) => (window.isBaked ||= data.answer instanceof Float32Array));
        }
      }`),
    );
    await player.open('anagram?seed=a', 'playing');
    await player.until(() => player.page.evaluate('window.isBaked'));
  });

  it('entering and leaving every game adds no listeners, textures or sounds', async () => {
    const player = await arcade.player(SMALL, spyOnCounts);
    await warmUp(player);
    const { counts } = await holdings(player);
    for (const [name, count] of Object.entries(counts)) expect(count, name).to.be.above(0);
    await enterAndLeave(player, 15);
    expect((await holdings(player)).counts).to.eql(counts);
  });

  it('a second board can stand beside the first, and go again without a trace', async () => {
    const player = await arcade.player({ ...SMALL, reducedMotion: 'reduce' }, spyOnCounts);
    for (const id of ['anagram?mode=relaxed&', 'spot?', 'maze?', 'taquin?']) {
      await player.open('', 'menu');
      await player.open(`${id}seed=a`, 'playing');
      const [alone, beside, after] = await player.page.evaluate(`(() => {
        const scene = phaserGame.scene.getScene('game');
        const look = () => {
          phaserGame.loop.tick();
          return [phaserGame.canvas.toDataURL(), phaserGame.textures.getTextureKeys().length, scene.children.length];
        };
        scene.tweens.getTweens().forEach((tween) => tween.complete());
        const alone = look();
        // Of the same size, so that its art has the same names.
        const second = scene.draw(scene.services.hud.area('board')).setScale(0.2);
        second.show?.length === 0 && second.show();
        const beside = look();
        second.destroy();
        return [alone, beside, look()];
      })()`);
      expect(
        beside.map((each, index) => each === alone[index]),
        id,
      ).to.eql([false, false, false]);
      expect(
        after.map((each, index) => each === alone[index]),
        id,
      ).to.eql([true, true, true]);
    }
  });

  it('the HTML alone paints a styled loading screen', async () => {
    const player = await arcade.player({ ...SMALL, javaScriptEnabled: false });
    await player.page.route(
      ({ href }) => href !== player.address,
      (route) => route.abort('aborted'),
    );
    await player.page.goto(player.address);
    const pixels = await sharp(await player.page.screenshot())
      .removeAlpha()
      .raw()
      .toBuffer();
    const painted = new Set(pixels.toString('hex').match(/.{6}/g));
    const { mint, pink, cyan, yellow, orange } = tones;
    const wanted = [
      palette.ground,
      palette.well,
      ...[mint, pink, cyan, yellow, orange].map(({ face }) => face),
    ];
    expect(wanted.filter((colour) => !painted.has(colour.slice(1)))).to.eql([]);
  });
});
