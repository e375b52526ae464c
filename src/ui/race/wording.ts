// A race's figures and names, in words. Nothing here needs a page.
import type { Deal } from '../../logic/core/Deal';
import { DAILY } from '../../logic/daily/day';
import { levelOf } from '../../logic/journey/levels';
import type { Verdict } from '../../logic/race/verdict';
import type { Locale } from '../../platform/language/Locale';
import type { About } from '../../text/GameText';
import { raceWords } from '../../text/race';
import type { RaceWords } from '../../text/race/en';
import { modeName } from '../core/GameInfo';
import type { Opponent, Runner } from './models';

export const wordsOf = ({ language }: Locale): RaceWords => raceWords[language];

export function nameOf(locale: Locale, { name, isSelf }: Opponent): string {
  const { ownBest, friend } = wordsOf(locale);
  return isSelf ? ownBest : name || friend;
}

/** For inside a sentence, whose order a name in a right-to-left script must not change. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

export function dealName({ text }: Locale, about: About, deal: Deal): string {
  const level = levelOf(deal);
  if (level) return text.journey.level(level);
  return deal.mode === DAILY ? text.daily.title : modeName(about, deal.mode);
}

/** The weightiest first. There is always one. */
export function figuresOf(locale: Locale, { measures, score, ticks }: Runner): [string, ...string[]] {
  const [{ text }, words] = [locale, wordsOf(locale)];
  const figures = {
    points: text.points(score),
    moves: text.journey.moves(score),
    time: text.format.duration(ticks),
  };
  const [first = words.lost, ...others] = measures.map((measure) => figures[measure]);
  return [first, ...others];
}

export function helpOf(locale: Locale, { helped, help }: Runner): string[] {
  const words = wordsOf(locale);
  if (!help) return helped ? [words.helped] : [];
  const { hints, undos } = help;
  return [...(hints ? [words.hints(hints)] : []), ...(undos ? [words.undos(undos)] : [])];
}

export function titleOf(locale: Locale, opponent: Opponent, verdict: Verdict | undefined): string {
  const { result } = wordsOf(locale);
  if (!verdict) return result.draw;
  if (opponent.isSelf) return verdict.winner === 'mine' ? result.beatBest : result.bestStands;
  return verdict.winner === 'mine' ? result.won : result.lost(isolated(nameOf(locale, opponent)));
}

export function marginOf(locale: Locale, verdict: Verdict | undefined): string {
  const { margin } = wordsOf(locale);
  if (!verdict) return margin.none;
  const { by } = verdict;
  return by === 'outcome' || by === 'hints'
    ? margin[by]
    : margin[by](verdict.margin / (by === 'time' ? 10 : 1));
}
