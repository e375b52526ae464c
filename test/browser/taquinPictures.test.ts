import { expect } from 'chai';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import sharp from 'sharp';
import { useArcade } from './support/arcade';
import { GAMES } from './support/games';

const SET_UP = 'taquin?mode=picture';
const [RED, BLUE, GREEN, PAPER] = [
  [220, 30, 30],
  [30, 30, 220],
  [30, 180, 30],
  [255, 250, 240],
];

const plain = ([r, g, b], width = 1600, height = 1200, alpha = 1) =>
  sharp({ create: { width, height, channels: 4, background: { r, g, b, alpha } } });

/** As a phone held upright stores it: on its side, with the red that belongs on top at the left. */
const sideways = async () =>
  plain(BLUE)
    .composite([{ input: await plain(RED, 800).png().toBuffer(), left: 0, top: 0 }])
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();

/** The nearest of the test's colours, at a share of the way across and down. */
async function colourIn(screenshot, across, down) {
  const { data, info } = await sharp(screenshot).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const start = (Math.floor(info.height * down) * info.width + Math.floor(info.width * across)) * 3;
  const isNear = (colour) => colour.every((value, channel) => Math.abs(value - data[start + channel]) < 40);
  return [RED, BLUE, GREEN, PAPER].find(isNear);
}

describe('Taquin’s picture mode', () => {
  const arcade = useArcade();

  const offer = (player, buffer, name = 'photo.jpg') =>
    player.page.setInputFiles('.set-up input[type=file]', { name, mimeType: 'image/jpeg', buffer });
  const chosen = (player, name) => player.page.getByRole('button', { name, pressed: true });
  const warning = (player, words) => player.page.getByRole('alert').getByText(words).waitFor();
  const shownPhoto = (player) => chosen(player, 'Your photo').screenshot();
  async function withPhoto(buffer) {
    const player = await arcade.player();
    await player.open(SET_UP, 'setup');
    await offer(player, buffer);
    await chosen(player, 'Your photo').waitFor();
    return player;
  }
  /** In the middle of a tile of a 3×3 board's top row. */
  async function colourOfTiles(player) {
    const { areas, board } = await player.snapshot();
    const column = board[0].startsWith('0') ? 1 : 0;
    return colourIn(await player.page.screenshot({ clip: areas[0] }), (column + 0.6) / 3, 0.2);
  }

  it('deals the picture and size chosen by keyboard, and opens with them the next time', async () => {
    const player = await arcade.player();
    await player.open(SET_UP, 'setup');
    for (const name of ['Farm', '4 × 4', 'Play']) {
      await player.page.getByRole('button', { name, exact: true }).focus();
      await player.key('Enter');
    }
    expect((await player.sees('playing')).board).to.have.length(4);
    await GAMES.taquin.begin(player);
    await player.until(async () => (await player.stored())['save/taquin']?.data.moved);
    expect((await player.stored())['save/taquin'].data.deal.parameters).to.eql({
      size: '4',
      picture: 'farm',
    });
    await player.key('Escape');
    await player.press('New Game');
    await player.press('Start new');
    await player.sees('setup');
    await Promise.all([chosen(player, 'Farm').waitFor(), chosen(player, '4 × 4').waitFor()]);
  });

  it('turns a sideways photo upright, and puts paper under a transparent one', async () => {
    const player = await withPhoto(await sideways());
    const shown = await shownPhoto(player);
    expect([await colourIn(shown, 0.7, 0.25), await colourIn(shown, 0.3, 0.75)]).to.eql([RED, BLUE]);
    await offer(player, await plain(RED, 300, 200, 0).png().toBuffer(), 'clear.png');
    await player.until(async () => (await colourIn(await shownPhoto(player), 0.4, 0.3)) === PAPER);
  });

  it('refuses a file that is too big or unreadable, and keeps the earlier photo', async () => {
    const photo = await plain(GREEN).jpeg().toBuffer();
    const player = await withPhoto(photo);
    await offer(player, Buffer.from('Dear diary'), 'notes.jpg');
    await warning(player, '“notes.jpg” is damaged, or is not a picture');
    // From the disk, since the driver is slow to pass so many bytes.
    const huge = path.join(os.tmpdir(), `pentarcade-huge-${process.pid}.jpg`);
    fs.writeFileSync(huge, Buffer.concat([photo], 30_000_001));
    await player.page.setInputFiles('.set-up input[type=file]', huge).finally(() => fs.rmSync(huge));
    await warning(player, 'The photo is too big. The limit is 30 MB.');
    await player.reload('setup');
    expect(await colourIn(await shownPhoto(player), 0.4, 0.3)).to.equal(GREEN);
  });

  it('resumes on its own photo, although another tab has chosen a new one', async () => {
    const player = await withPhoto(await plain(GREEN).jpeg().toBuffer());
    const other = await arcade.playerIn(player.page.context());
    await other.open(SET_UP, 'setup');
    await player.page.bringToFront();
    await player.press(/^Play$/);
    await player.sees('playing');
    await GAMES.taquin.begin(player);
    await player.until(async () => (await player.stored())['save/taquin']?.data.moved);
    await other.page.bringToFront();
    await offer(other, await plain(RED).jpeg().toBuffer());
    await other.until(async () => (await colourIn(await shownPhoto(other), 0.4, 0.3)) === RED);
    await player.page.bringToFront();
    await player.reload('paused');
    await player.press('Resume');
    await player.sees('playing');
    await player.until(async () => (await colourOfTiles(player)) === GREEN);
  });

  it('says what is wrong with a link, and plays one whose photo is elsewhere on our own picture', async () => {
    const player = await arcade.player();
    for (const [parameter, message] of [
      ['picture=moon', '“moon” is not a valid picture'],
      ['size=6', /size.*3.*5/],
    ]) {
      await player.open(`${SET_UP}&${parameter}`, 'menu');
      await player.page.locator('dialog.ask').getByText(message).waitFor();
      await player.key('Escape');
    }
    await player.open(`${SET_UP}&picture=photo&seed=a`, 'playing');
    await warning(player, 'photo is not on this device');
  });
});
