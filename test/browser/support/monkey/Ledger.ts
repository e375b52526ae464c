import { RANKINGS_KEPT } from '../../../../src/logic/records/Rankings';

const nameOf = ({ game, mode, seed }) => `${game} ${mode} ${seed}`;

/** The oracle for lost results: each ending on the screen goes to storage, and stays there for good. */
export class Ledger {
  endings = new Map();
  /** How many ranked endings the last audit found in the rankings. */
  confirmed = 0;
  /** Whether an ending has gone to storage for the game that is on the screen. */
  lastEnded;

  /** A game that ends twice, as in two tabs, keeps its first result. */
  add({ endings, outcome = 'unseen' }) {
    for (const ending of endings.filter(({ id }) => !this.endings.has(id)))
      this.endings.set(ending.id, { ...ending, seen: `${ending.saveKey.split('/').at(-1)} ${outcome}` });
  }

  note(look) {
    const fresh = look.endings.filter(({ id }) => !this.endings.has(id));
    this.add(look);
    if (fresh.some((ending) => ending.saveKey.includes('race-save/') && entriesOf(ending).length > 0))
      throw new Error(`A race was ranked: ${JSON.stringify(fresh)}`);
    // The results that a replay goes back to are still those of `lastEnded`.
    if (['review', 'trial'].includes(look.part)) {
      if (fresh.length > 0) throw new Error(`A ${look.part} was filed: ${JSON.stringify(fresh)}`);
      return;
    }
    if (!look.outcome && look.screen !== 'loading') this.lastEnded = undefined;
    if (look.endings.at(-1)?.saveKey.endsWith(`/${look.game}`)) this.lastEnded = nameOf(look);
    if (look.outcome && this.lastEnded !== nameOf(look))
      throw new Error(`The ending of ${nameOf(look)} was shown, but never sent to storage`);
    const [filed] = look.outcome ? look.endings.slice(-1).flatMap(entriesOf) : [];
    const stars = look.outcome && look.endings.slice(-1).flatMap(starsOf)[0]?.stars;
    if (filed?.date && filed.result.stars !== look.stars)
      throw new Error(`${nameOf(look)} was filed with ${filed.result.stars} stars`);
    if (stars !== undefined && stars !== look.stars)
      throw new Error(`${nameOf(look)} was filed with ${stars} stars`);
    if (filed && (filed.result.score !== look.score || filed.result.outcome !== look.outcome))
      throw new Error(`${nameOf(look)} was filed as ${JSON.stringify(filed)}`);
  }

  async audit(player) {
    const all = [...this.endings.values()].flatMap(entriesOf);
    let lost = [];
    const isComplete = async () => {
      const stored = await player.stored();
      const rankingsOf = ({ key }) => stored[key]?.data ?? [];
      const isRanked = (entry) =>
        !entry.date &&
        rankingsOf(entry).some(({ id, score }) => id === entry.result.id && score === entry.result.score);
      this.confirmed = all.filter(isRanked).length;
      lost = all.filter((entry) => {
        const { key, date, game } = entry;
        const firstAttempt = date && all.find((other) => other.date === date && other.game === game);
        if (date) return stored[key]?.data[date]?.[game]?.endedAt !== firstAttempt.result.endedAt;
        return !isRanked(entry) && rankingsOf(entry).length < RANKINGS_KEPT;
      });
      const levels = [...this.endings.values()].flatMap(starsOf);
      lost.push(...levels.filter(({ key, level, stars }) => !(stored[key]?.data[level]?.stars >= stars)));
      return lost.length === 0;
    };
    await player.until(isComplete).catch((cause) => {
      throw lost.length > 0 ? new Error(`Lost results: ${JSON.stringify(lost)}`) : cause;
    });
  }
}

/** The results in an ending: a ranked one, a day's, or none. */
function entriesOf({ records }) {
  return Object.entries(records)
    .filter(([key]) => /^(rankings|daily)\//.test(key))
    .flatMap(([key, data]) =>
      Array.isArray(data)
        ? data.map((result) => ({ key, result }))
        : Object.entries(data).flatMap(([date, day]) =>
            Object.entries(day).map(([game, result]) => ({ key, date, game, result })),
          ),
    );
}

function starsOf({ records }) {
  return Object.entries(records)
    .filter(([key]) => key.startsWith('journey/'))
    .flatMap(([key, data]) => Object.entries(data).map(([level, { stars }]) => ({ key, level, stars })));
}
