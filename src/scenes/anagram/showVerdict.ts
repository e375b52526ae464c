import type { Anagram } from '../../logic/anagram/Anagram';
import type { RoundResult } from '../../logic/anagram/moves';
import { acclaim, LONG_WORD } from '../../objects/anagram/acclaim';
import type { AnagramBoard } from '../../objects/anagram/AnagramBoard';
import { Rabbit } from '../../objects/anagram/Rabbit';
import { starBand } from '../../objects/anagram/Showbill';
import { Stars } from '../../objects/anagram/Stars';
import { floatText } from '../../objects/effects';
import type { Mascot } from '../../objects/Mascot';
import { tones } from '../../palette';
import type { Sound } from '../../platform/sound/Sound';
import type { AnagramWords } from '../../text/anagram/en';
import { hatMouth } from './hatMouth';

interface Cast {
  game: Anagram;
  board: AnagramBoard;
  host: Mascot | undefined;
  sound: Sound;
  words: AnagramWords;
}

/** The motion and sound at the end of a Classic round. */
export function showVerdict(
  { verdict, points }: RoundResult,
  { game, board, host, sound, words }: Cast,
): void {
  const { answer, rack, slots, shelf } = board.layout;
  const valid = verdict === 'valid';
  if (valid) {
    new Stars(board, starBand(rack), words.stars).blink();
    board.wave(points >= LONG_WORD ? 2 : 1);
    // The finale has cards of its own.
    if (!game.outcome) acclaim(board, slots.slice(0, points), hatMouth(host, shelf));
    const end = { x: answer.x + answer.width * 0.9, y: answer.y };
    floatText(board, end, `+${points}`, Math.round(answer.height * 0.8), tones.mint.face);
  } else if (verdict !== 'empty')
    new Rabbit(board, rack.y + rack.height + answer.height * 0.4, answer.height * 2, host);
  sound.play(valid ? 'good' : 'bad');
  if (points >= LONG_WORD && !game.outcome) sound.play(points > LONG_WORD ? 'win' : 'record');
}
