import { expect } from 'chai';
import fs from 'node:fs';
import sharp from 'sharp';
import { useArcade } from './support/arcade';
import { DESKTOP, PHONE } from './support/Player';

const BOARD = fs.readFileSync('assets/maze/board.txt', 'utf8');

describe('the maze editor’s text view', () => {
  const arcade = useArcade();

  it('a custom maze can be opened, dropped or pasted, and a wrong one is refused with its place', async () => {
    const player = await arcade.player(DESKTOP);
    const { page } = player;
    await player.open('maze?mode=custom', 'setup');
    await player.press('Text');
    const verdict = (words) => page.locator('.verdict', { hasText: words }).waitFor();
    const open = (buffer) =>
      page.locator('input[type=file]').setInputFiles({ name: 'board.txt', mimeType: 'text/plain', buffer });

    // The limit counts a file's bytes, not its characters.
    await open(Buffer.from(`\ufeff${BOARD.padEnd(40000)}`, 'utf16le'));
    await page.locator('dialog', { hasText: 'The limit is 64 kB' }).waitFor();
    await player.key('Escape');
    await open(Buffer.from(`\ufeff\r\n${BOARD.toLowerCase().replace(/ *\n/g, '\r\n')}`, 'utf16le'));
    await verdict('19 × 22, with 150 coins');
    await page.getByLabel('Your maze').fill('BBBB\nBC?B\nBBBB');
    await verdict('Line 2, column 3');
    expect(await page.locator('.sketch svg').count()).to.equal(0);
    expect(await page.getByRole('button', { name: 'Play', exact: true }).isEnabled()).to.equal(false);
    const dataTransfer = await page.evaluateHandle(`{
      const transfer = new DataTransfer();
      transfer.items.add(new File(['BBBBBBBBBBBBB\\nBCCP       GB\\nBBBBBBBBBBBBB'], 'board.txt'));
      transfer;
    }`);
    await page.locator('.form').dispatchEvent('drop', { dataTransfer });
    await verdict('13 × 3, with 2 coins');
    expect(await page.locator('.sketch svg').getAttribute('viewBox')).to.equal('-1 -1 14 4');
    await player.press(/^Play$/);
    await player.sees('playing');
    await player.key('left');
    expect(await player.sees('results')).to.include({ outcome: 'won', score: 2 });
  });

  for (const [size, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
    it(`the editor says how it read a maze, and shows where a fault is, on a ${size}`, async () => {
      const player = await arcade.player(device);
      const { page } = player;
      await player.open('maze?mode=custom', 'setup');
      await player.press('Text');
      const open = (text) =>
        page
          .locator('input[type=file]')
          .setInputFiles({ name: 'mine.lay', mimeType: 'text/plain', buffer: Buffer.from(text) });
      const verdict = (words) => page.locator('.verdict', { hasText: words }).waitFor();
      /** How many of the text box's pixels have the mark's colour. */
      const marked = async () => {
        const pixels = await sharp(await page.getByLabel('Your maze').screenshot())
          .removeAlpha()
          .raw()
          .toBuffer();
        const isMark = (_, at) => at % 3 === 0 && pixels.readUIntBE(at, 3) === 0xd81b3c;
        return pixels.filter(isMark).length;
      };

      await open('%%%%%\n%P.o%\n%%%%%');
      await verdict(/Read as: %.+wall, \..+coin, o.+token/);
      expect(await marked()).to.equal(0);
      // Far out of view, until the editor scrolls to it.
      await open(`${`${'.'.repeat(60)}\r\n`.repeat(57)}${'.'.repeat(55)}?....`);
      await verdict('Line 58, column 56');
      expect(await marked()).to.be.above(100);
    });
  }
});
