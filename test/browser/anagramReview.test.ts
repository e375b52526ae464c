import { expect } from 'chai';
import { dailyDeal } from '../../src/logic/daily/day';
import { tones } from '../../src/palette';
import { meaningOf } from '../../tools/words/meanings/committed';
import { dealt } from '../kits';
import { words } from '../logic/anagram/dictionary';
import { playedOut, raceAgainst } from '../races';
import { useArcade } from './support/arcade';
import { idleFrames } from './support/counts';
import { expectLinkToReplay } from './support/links';
import { CALM, DESKTOP } from './support/Player';
import { drawn, SPY_ON_PHASER } from './support/spies';

const DATE = '2026-12-07';
const withSpy = (context) => context.addInitScript(SPY_ON_PHASER);
const duel = (level) => playedOut('anagram', { mode: 'journey', parameters: { level } });

describe('Anagram’s daily, Review and races', () => {
  const arcade = useArcade();

  it('a daily earns its stars, and its Review explains a missed word and lays it on the shelf', async () => {
    const [first, ...others] = dealt('anagram', dailyDeal(DATE)).rules.state.programme.racks;
    const player = await arcade.player(CALM, async (context) => {
      await withSpy(context);
      await context.clock.setSystemTime(new Date(`${DATE}T12:00:00`));
    });
    await player.open(`anagram?daily=${DATE}`, 'playing');
    const short = words.familiar(first.letters).find(({ length }) => length === 4);
    for (const word of [short, ...others.map((rack) => rack.word)]) {
      await player.key('Enter');
      await player.page.keyboard.type(word);
      await player.key('Enter');
      if (word.length === 4) await player.key('Enter');
    }
    await player.key('Enter');
    expect(await player.sees('results')).to.include({ score: 18, stars: 3 });
    await expectLinkToReplay(player);
    await player.press('Review');
    await player.sees('review');
    await player.press(first.word);
    await player.page.locator('.review .note', { hasText: meaningOf(first.word).text }).waitFor();
    expect((await player.snapshot()).board).to.eql([first.letters, '']);
    expect(await drawn(player)).to.include(`${first.word[0]} ${tones.yellow.face}`);
    expect(await idleFrames(player)).to.equal(0);
  });

  it('a seek cuts a duel’s reveal short, and leaves nothing of it behind', async () => {
    const { save, rules } = duel('4');
    const kept = {
      id: 'duel',
      endedAt: 1,
      standing: [],
      game: { deal: save.deal, log: save.log, elapsed: save.elapsed },
    };
    const player = await arcade.player(DESKTOP, withSpy);
    await player.open('', 'menu');
    await player.store({ 'replays/anagram': { version: 2, data: [kept] } });
    await player.open('anagram?watch=duel', 'review');
    await player.press('Round 1');
    await player.press('Forward');
    await player.until(async () => (await drawn(player)).includes('crown'));
    await player.press('Round 2');
    expect(await drawn(player)).to.not.include('crown');
    const points = await player.page.locator('[data-part=them] dd').innerText();
    expect(points).to.equal(String(rules.state.results[0].rival.points));
    expect(await player.page.locator('dialog').count()).to.equal(0);
  });

  it('a race in a duel of picked letters deals the rack that the sender picked', async () => {
    const sender = duel('36');
    const own = dealt('anagram', sender.replay.deal);
    for (const [, move] of sender.replay.log) if (!own.rules.clockRuns) own.play(move);
    const player = await arcade.player();
    await player.open(raceAgainst('anagram', sender), 'setup');
    await player.press('Start the race');
    await player.sees('playing');
    await player.press('Begin');
    expect(await player.snapshot()).to.deep.include({
      board: own.rules.board,
      rival: { name: 'Mila', score: 0 },
    });
  });
});
