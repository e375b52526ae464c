// What is seen and heard of each move at the table.
import type { BankingGame } from '../../../logic/anagram/duel/BankingGame';
import { GUESSING } from '../../../logic/anagram/duel/judge';
import type { DuelEvent } from '../../../logic/anagram/duel/moves';
import { centreOf } from '../../../logic/geometry/Area';
import { acclaim, LONG_WORD } from '../../../objects/anagram/acclaim';
import type { DuelTable } from '../../../objects/anagram/duel/DuelTable';
import { TILE_TONES } from '../../../objects/anagram/letterArt';
import { floatText } from '../../../objects/effects';
import type { Mascot } from '../../../objects/Mascot';
import { tones } from '../../../palette';
import type { Sound } from '../../../platform/sound/Sound';
import type { AnagramWords } from '../../../text/anagram/en';
import { SCALE } from '../sounds';
import { hatMouth } from '../hatMouth';
import type { Announcer } from './Announcer';

interface Cast {
  duel: BankingGame;
  table: DuelTable;
  host: Mascot | undefined;
  sound: Sound;
  words: AnagramWords;
  announcer: Announcer;
}

/** Returns what a screen reader is to say of it. */
export function showAtTable(event: DuelEvent, { duel, table, host, sound, words, announcer }: Cast): string {
  const { answer, slots } = table.layout;
  table.show(event.type === 'shuffled');
  table.showHint();
  table.plaque.show(...announcer.plaque);
  switch (event.type) {
    case 'banked': {
      const { word, points } = event;
      floatText(
        table,
        centreOf(answer),
        `${word} +${points}`,
        Math.round(answer.height * 0.7),
        tones.mint.face,
      );
      // Sparks only, since cards would hide the tiles while the clock runs.
      acclaim(table, slots.slice(0, Math.min(word.length, LONG_WORD - 1)), hatMouth(host, answer));
      host?.react('pleased');
      sound.play(word.length >= LONG_WORD ? 'record' : 'good');
      return announcer.plaque[0];
    }
    case 'rejected': {
      const { fault } = event;
      const why = fault === 'guessing' ? words.duel.guessing(GUESSING.seconds) : words.duel.faults[fault];
      table.plaque.show(why, TILE_TONES.wrong);
      host?.react('dismayed');
      sound.play('refuse');
      return why;
    }
    case 'hinted':
      sound.play('good');
      return words.duel.hint(announcer.spell(duel.hint.replace(/_/g, '')), duel.hint.length);
    case 'shuffled':
      sound.play('shuffle');
      return announcer.spoken;
    default:
      sound.play(event.type === 'picked' ? 'pick' : 'unpick', SCALE[duel.state.current.answer.length - 1]);
      return words.answer(announcer.spell(duel.board[1]));
  }
}
