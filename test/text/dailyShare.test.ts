import { expect } from 'chai';
import games from '../../src/games/collection';
import { en } from '../../src/text/en';
import { textToShare } from '../../src/ui/daily/textToShare';

const ADDRESS = 'https://example.org/arcade/';

/** Each game's stars: `null` for a result of release 1, and nothing for no result. */
async function shared(stars, { date = '2027-01-01', streak = 4, late = undefined, address = ADDRESS } = {}) {
  const result = (each) => ({ outcome: 'won', score: 0, late, ...(each !== null && { stars: each }) });
  const results = Object.fromEntries(stars.map((each, place) => [games[place].id, result(each)]));
  const ui = {
    games,
    host: { state: address ? { linkTo: async (route) => address + route } : {} },
    calendar: { today: () => '2027-01-01' },
    locale: { text: en, language: 'en', abouts: {} },
    preferences: { now: { looks: {} } },
  };
  return (await textToShare(ui, { date, results, streak })).split('\n');
}

describe('the Daily Five’s text to share', () => {
  it('has the day’s number, its stars, the streak and the address, and nothing else', async () => {
    expect(await shared([3, 2, 1, 0])).to.eql([
      'Pentarcade · Daily Five No. 33 · 6/15',
      '⭐⭐⭐ Anagram Magic',
      '⭐⭐▫️ Spot the Difference',
      '⭐▫️▫️ TriGame',
      '▫️▫️▫️ Coin Chase',
      '➖➖➖ Taquin · Not played',
      '🔥 4-day streak',
      ADDRESS,
    ]);
  });

  it('shows no success for five blank games, of this release or the first', async () => {
    const [blank, old] = await Promise.all([0, null].map((stars) => shared(Array(5).fill(stars))));
    expect([blank[0], old[0], old[1]]).to.eql([
      'Pentarcade · Daily Five No. 33 · 0/15',
      'Pentarcade · Daily Five No. 33',
      '➖➖➖ Anagram Magic · Played',
    ]);
    expect([...blank, ...old].join('')).to.not.match(/[⭐✅]/u);
  });

  it('says that a day is from the archive, claims no streak for it, and links to it', async () => {
    const lines = await shared([3, 3, 3, 3, 3], { date: '2026-12-31', late: true });
    expect([lines[0], ...lines.slice(6)]).to.eql([
      'Pentarcade · Daily Five No. 32 · Archive · 15/15',
      `${ADDRESS}#/anagram?daily=2026-12-31`,
    ]);
  });

  it('leaves out a streak that is over, and an address where the host has none', async () => {
    expect(await shared([1], { streak: 0, address: '' })).to.have.length(6);
  });
});
