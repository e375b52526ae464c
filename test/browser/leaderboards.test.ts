import { expect } from 'chai';
import fs from 'node:fs';
import path from 'node:path';
import { en } from '../../src/text/leaderboards/en';
import { BUILD } from './support/arcade';
import { settle } from './support/boards';
import { LIST_FAULTS } from './support/inspections';
import { playClassic, useFrames, winTaquin } from './support/packages';
import { FAKE_GAMEPAD } from './support/spies';

const PAD = { confirm: 0, down: 13 };
const NAMES = ['<img src=x onerror=alert(1)>', '', 'ليلى حسن', 'W'.repeat(300)];
const crowd = (count, scoreAt) =>
  Array.from({ length: count }, (_, index) => ({
    id: `p${index}`,
    name: NAMES[index % 4],
    score: scoreAt(index),
  }));

describe('Yandex’s leaderboards', function () {
  // The first to want a package builds it.
  this.timeout(600_000);
  const { onPortal } = useFrames();
  const says = (player, words) => player.page.getByRole('status').getByText(words).waitFor();
  const focused = ({ page }) => page.evaluate('document.activeElement.textContent');

  it('take a guest’s best once they sign in, by keyboard and gamepad', async () => {
    const player = await onPortal('yandex', { boards: { taquinClassic: crowd(30, () => 0) } });
    const { page } = player;
    await playClassic(player, 'taquin');
    await winTaquin(player);
    await player.press('Menu');
    await player.press('Rankings');
    const time = await page.locator('.rankings tbody td').last().textContent();
    await page.getByRole('button', { name: en.own }).focus();
    await player.key('right');
    await player.key('Enter');
    await page.locator('.everyone table').waitFor();
    expect(await page.evaluate('mock.boardCalls')).to.eql(['getEntries taquinClassic']);

    await page.evaluate(`${FAKE_GAMEPAD}; dispatchEvent(new Event('gamepadconnected'))`);
    await page.evaluate(`padPress(${PAD.down})`);
    expect(await focused(player)).to.equal(`${en.signIn} ${en.whySignIn}`);
    await page.evaluate(`padPress(${PAD.confirm})`);
    await says(player, en.yourPlace('31'));
    expect(await page.locator('.everyone [aria-current] td').allTextContents()).to.eql([
      '31',
      'Vera P.you',
      time,
    ]);
    expect(await focused(player)).to.equal(en.everyone);
  });

  it('show any name as text on the smallest phone, and recover from a failure', async () => {
    const player = await onPortal('yandex', {
      device: { viewport: { width: 320, height: 568 }, hasTouch: true },
      signedIn: true,
      boards: { anagramClassic: crowd(4, (index) => 4000 - index), anagramHunt: null },
      boardTrouble: { getEntries: 'rejects' },
    });
    const { page } = Object.assign(player, { touch: true });
    await player.sees('menu');
    await player.press('Rankings');
    await player.press(en.everyone);
    await says(player, en.failed);
    await page.evaluate('mock.boardTrouble = {}');
    await player.press('Try again');
    await says(player, en.noPlace);
    expect(await page.locator('.everyone bdi').allTextContents()).to.eql([
      '<img src=x onerror=alert…',
      en.hidden,
      'ليلى حسن',
      `${'W'.repeat(24)}…`,
    ]);
    await settle(player);
    expect(await page.evaluate(LIST_FAULTS)).to.eql([]);
    await player.press('Word Hunt');
    await says(player, en.missing);
  });

  it('are no part of the web build', () => {
    const code = fs.readdirSync(BUILD).filter((name) => /\.(js|css)$/.test(name));
    const holdsThem = (name) =>
      /whySignIn|getEntries\b|\.whose/.test(fs.readFileSync(path.join(BUILD, name), 'utf8'));
    expect(code).not.to.eql([]);
    expect(code.filter(holdsThem)).to.eql([]);
  });
});
