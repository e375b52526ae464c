import type { Duel } from '../../../logic/anagram/duel/Duel';
import type { DuelLevel } from '../../../logic/anagram/duel/level';
import type { AnagramWords } from '../../../text/anagram/en';
import type { Strings } from '../../../text/en';
import type { HudModel, Mark } from '../../../ui/hud/HudModel';
import type { DuelAnnouncer } from './DuelAnnouncer';

export function duelHud(
  rules: Duel,
  announcer: DuelAnnouncer,
  text: Strings,
  words: AnagramWords,
): Pick<HudModel, 'stats' | 'rooms'> {
  const { round, level } = rules.state;
  const { scores, rival } = announcer;
  const pips = { shape: 'dot', filled: round, of: level.rounds.length } as const;
  return {
    stats: [
      { name: 'you', label: announcer.player, value: text.format.number(scores.player) },
      { name: 'round', label: words.round, value: `${round}/${pips.of}`, pips },
      { name: 'them', label: rival.name, value: text.format.number(scores.rival) },
      { name: 'hand', label: words.duel.rivalsWord, value: announcer.hand },
    ],
    rooms: [
      { name: 'pie', label: text.secondsLeft(rules.secondsLeft) },
      { name: 'rival' },
      { name: 'banter', caption: announcer.speech },
    ],
  };
}

export function duelMarks({ marks }: DuelLevel, text: Strings, words: AnagramWords): Mark[] {
  return [marks.three, marks.two].map((score, index) => {
    const short = text.format.number(score);
    const worded = index === 0 ? text.points(score) : short;
    return { stars: 3 - index, short, worded, label: words.duel.mark(score) };
  });
}
