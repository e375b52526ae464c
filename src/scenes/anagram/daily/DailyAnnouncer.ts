import type { DailyRacks } from '../../../logic/anagram/daily/DailyRacks';
import { at } from '../../../logic/helpers/at';
import { Announcer } from '../duel/Announcer';

/** What the stage says of the daily. */
export class DailyAnnouncer extends Announcer<DailyRacks> {
  get rule(): string {
    return this.words.duel.rules.plain;
  }

  /** Heads the bill. */
  get title(): string {
    const { result, state, outcome, score, most } = this.game;
    const { duel, dailyRacks, outOf } = this.words;
    if (!result) return duel.terms(state.programme.racks.length, state.programme.seconds);
    if (outcome) return outOf(score, most);
    const { player, best } = result;
    return player.points === best.points ? dailyRacks.everyTile : outOf(player.points, best.points);
  }

  /** The Rabbit's line. */
  get patter(): string {
    const { result, state } = this.game;
    const { patter } = this.words;
    if (!result) return at(patter.rounds, state.begun ? state.round : 0);
    if (result.player.points === 0) return patter.nothing;
    return result.player.points === result.best.points ? patter.best : patter.scored;
  }

  get summary(): { title: string; line: string; figure: string } {
    const { score, most, outcome, state } = this.game;
    const { finished, dailyRacks, duel, patter } = this.words;
    const figure = `${score}/${most}`;
    if (score === most) return { title: patter.best, line: dailyRacks.allCracked, figure };
    const full = state.results.filter(({ player, best }) => player.points === best.points).length;
    const cracked = full > 0 ? dailyRacks.cracked(full, state.results.length) : dailyRacks.noneCracked;
    return { title: finished, line: outcome === 'won' ? cracked : duel.advice, figure };
  }

  protected get spokenBill(): string {
    const { result } = this.game;
    const { daily, duel, wordWas } = this.words;
    if (!result) return `${this.title}. ${daily}`;
    return `${result.player.word || duel.noWord}: ${this.title}. ${wordWas} ${result.best.word}.`;
  }
}
