import { RANKINGS_KEPT } from '../../../../src/logic/Rankings';

const nameOf = ({ game, mode, seed }) => `${game} ${mode} ${seed}`;

/** The oracle for lost results: each ending on the screen goes to storage, and stays there for good. */
export class Ledger {
  endings = new Map();
  /** How many ranked endings the last audit found in the rankings. */
  confirmed = 0;

  note(look) {
    for (const ending of look.endings) this.endings.set(ending.result.id, ending);
    const isThis = (ending) =>
      nameOf(ending) === nameOf(look) &&
      ending.result.score === look.score &&
      ending.result.outcome === look.outcome;
    if (look.outcome && ![...this.endings.values()].some(isThis))
      throw new Error(`The ending of ${nameOf(look)} was shown, but never sent to storage`);
  }

  async audit(player) {
    const all = [...this.endings.values()];
    let lost = [];
    const isComplete = async () => {
      const stored = await player.stored();
      const rankingsOf = ({ game, mode }) => stored[`rankings/${game}/${mode}`]?.data ?? [];
      const isRanked = (ending) =>
        rankingsOf(ending).some(({ id, score }) => id === ending.result.id && score === ending.result.score);
      this.confirmed = all.filter(isRanked).length;
      lost = all.filter((ending) => {
        const { order, daily, game, result } = ending;
        if (daily) return stored.daily?.data[daily.date]?.[game]?.endedAt !== result.endedAt;
        return order && !isRanked(ending) && rankingsOf(ending).length < RANKINGS_KEPT;
      });
      return lost.length === 0;
    };
    await player.until(isComplete).catch((cause) => {
      throw lost.length > 0 ? new Error(`Lost results: ${JSON.stringify(lost)}`) : cause;
    });
  }
}
