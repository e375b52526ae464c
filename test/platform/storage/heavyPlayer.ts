import fs from 'node:fs';
import { Random } from '../../../src/logic/core/Random';
import { MoveLog } from '../../../src/logic/core/Replay';
import { addDays, monthOf } from '../../../src/logic/records/dates';
import { Rankings, RANKINGS_KEPT } from '../../../src/logic/records/Rankings';
import { mergeReplays } from '../../../src/logic/records/replays';
import { DEFAULT_SETTINGS } from '../../../src/logic/records/settings';
import { copy, dealt, KITS } from '../../kits';
import { wrapped } from './fakeBrowser';

const DAY = 86_400_000;
export const TODAY = '2057-01-16';
const NOW = Date.parse(`${TODAY}T00:00Z`);
const GAMES = Object.values(KITS);
const WORDS = fs.readFileSync('assets/anagram/words.txt', 'utf8').match(/[a-z]{7,9}/gi);
const CHANGES = JSON.parse(fs.readFileSync('test/fixtures/v1/changeIds.json', 'utf8'));

/** Sixty moves into a real game. */
function unfinished(id, deal, random) {
  const session = dealt(id, deal);
  for (let count = 0, last; count < 60; count++) {
    last = copy(session.save);
    session.play(KITS[id].anyMove(session.rules, random));
    if (session.rules.outcome) return last;
  }
  return copy(session.save);
}

/**
 * The records, by key, of one who has played all five challenges every day for so many years, up to yesterday. Every
 * level is won, every ranking and album is full, replays are at their cap, and there are fifty own mazes and fifteen
 * unfinished games. Ids, times, scores and moves are random, so that nothing packs better than it would in life.
 */
export function heavyPlayer(years) {
  const random = Random.stream('heavy', String(years));
  const list = (length, make) => Array.from({ length }, (_, index) => make(index));
  const freshId = () => list(10, () => random.below(36).toString(36)).join('');
  const someTime = () => NOW - 1 - random.below(years * 365 * DAY);
  const tally = () => ({
    outcome: random.below(5) ? 'won' : 'lost',
    score: random.below(5000),
    ticks: 600 + random.below(20_000),
  });
  const records = { settings: { ...copy(DEFAULT_SETTINGS), name: 'Александра' } };

  for (let back = years * 365; back > 0; back--) {
    const date = addDays(TODAY, -back);
    let endedAt = NOW - back * DAY + random.below(DAY / 2);
    const attempt = () => ({
      ...tally(),
      endedAt: (endedAt += 60_000 + random.below(600_000)),
      offset: 180,
      helped: random.below(8) === 0,
      stars: random.below(4),
    });
    (records[`daily/${monthOf(date)}`] ??= {})[date] = Object.fromEntries(
      GAMES.map(({ id }) => [id, attempt()]),
    );
  }

  for (const { id, modes } of GAMES) {
    const ranked = modes.filter(({ order }) => order);
    records[`journey/${id}`] = Object.fromEntries(
      list(40, (index) => [index + 1, { stars: 1 + random.below(3) }]),
    );
    for (const mode of ranked) {
      const detail = () => (id === 'anagram' ? random.pick(WORDS).toUpperCase() : String(random.below(30)));
      const results = list(RANKINGS_KEPT, () => ({
        id: freshId(),
        name: records.settings.name,
        ...tally(),
        ...(mode.order === 'score' && { detail: detail() }),
        endedAt: someTime(),
      }));
      records[`rankings/${id}/${mode.id}`] = new Rankings(mode.order).with(results).results;
      if (mode.hasAverages)
        records[`times/${id}/${mode.id}`] = results
          .slice(0, 12)
          .map(({ id, ticks, endedAt }) => ({ id, ticks, endedAt }))
          .sort((a, b) => a.endedAt - b.endedAt);
    }

    const anyMove = {
      spot: () => ({ type: 'pick', x: random.below(900), y: random.below(700), reach: 0, pen: 9 }),
      anagram: () => ({ type: 'letter', letter: random.pick('ABCDEGHILMNOPRSTU') }),
    }[id];
    const kept = (contest) => {
      const log = MoveLog.empty();
      const moves = new MoveLog(log);
      let elapsed = 0;
      for (let left = id === 'spot' ? 50 : 800; left > 0; left--)
        moves.add(
          (elapsed += 5 + random.below(120)),
          anyMove?.() ?? random.pick(['up', 'down', 'left', 'right']),
        );
      const deal = { mode: 'journey', seed: freshId(), parameters: {}, atOnce: true };
      const standing = [random.below(4) - 3, random.below(200), random.below(20_000)];
      return { id: freshId(), endedAt: someTime(), contest, standing, game: { deal, log, elapsed } };
    };
    const contests = [...list(40, (index) => `level-${index + 1}`), ...ranked.map((mode) => mode.id)];
    records[`replays/${id}`] = mergeReplays([], contests.map(kept));

    const begun = (deal, origin) => ({
      ...unfinished(id, { seed: freshId(), ...deal }, random),
      id: freshId(),
      origin,
      moved: true,
      revision: NOW + random.below(DAY / 2),
    });
    records[`save/${id}`] = begun({ mode: modes[0].id }, { kind: 'free' });
    records[`level-save/${id}`] = begun(
      { mode: 'journey', parameters: KITS[id].setUps.journey },
      { kind: 'level' },
    );
    records[`daily-save/${TODAY}/${id}`] = begun(
      { mode: 'daily', seed: TODAY },
      { kind: 'daily', date: TODAY },
    );
  }

  records['notes/spot'] = Object.keys(CHANGES).map((name) => name.split('/')[1]);
  records['album/spot'] = Object.fromEntries(
    Object.entries(CHANGES).map(([name, ids]) => {
      const found = ids.split(' ').sort();
      const recent = list(3, () => random.shuffled(found).slice(0, 7));
      return [name.split('/')[1], { found, plays: 100 + random.below(100), recent }];
    }),
  );
  const maze = () => list(21, () => list(21, () => random.pick('BBBBCCCCC T')).join('')).join('\n');
  records['designs/maze'] = Object.fromEntries(
    list(50, () => [freshId(), { changedAt: someTime(), name: random.pick(WORDS), text: maze() }]),
  );
  return records;
}

export const asStored = (records) =>
  Object.fromEntries(
    Object.entries(records).map(([key, data]) => [key, { ...wrapped(data), writtenAt: NOW }]),
  );
