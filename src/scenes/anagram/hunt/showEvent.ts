// The motion and sound of a hunt's events.
import type { Hunt } from '../../../logic/anagram/hunt/Hunt';
import type { HuntEvent } from '../../../logic/anagram/hunt/moves';
import { isGolden, SHORTEST_WORD } from '../../../logic/anagram/letters';
import { centreOf } from '../../../logic/geometry/Area';
import type { Point } from '../../../logic/geometry/direction';
import { acclaim, LONG_WORD } from '../../../objects/anagram/acclaim';
import type { HuntBoard } from '../../../objects/anagram/hunt/HuntBoard';
import { TILE_TONES } from '../../../objects/anagram/letterArt';
import { springCards } from '../../../objects/anagram/springCards';
import { floatText } from '../../../objects/effects';
import type { Mascot } from '../../../objects/Mascot';
import { tones } from '../../../palette';
import type { Sound } from '../../../platform/sound/Sound';
import { SCALE } from '../sounds';

interface Show {
  board: HuntBoard;
  hunt: Hunt;
  sound: Sound;
  mascot: Mascot | undefined;
  hat: Point;
}

function showFound({ board, hunt, sound, hat }: Show, word: string, points: number): void {
  const { bill, shelf, wheel } = board;
  const slots = shelf?.slots.slice(0, word.length) ?? [];
  const last = slots.at(-1);
  if (!last) return;
  const isFirstLongest = word === hunt.longestFound && word.length > (hunt.rack.shortest ?? 0);
  bill.receive(word, slots);
  acclaim(board, slots, hat);
  if (isFirstLongest && word.length < LONG_WORD)
    springCards(board, hat, Math.round(last.height * 0.62), word.length * 2);
  const colour = isGolden(hunt.rack, word) ? tones.yellow.face : tones.mint.face;
  // Inside the ring of tiles, since above the shelf the Rabbit's bubble would cover it.
  if (points > 1 && wheel) {
    const { x, y } = centreOf(wheel.layout.area);
    const size = wheel.layout.side * 0.6;
    floatText(board, { x, y: y + size * 0.8 }, `+${points}`, size, colour);
  }
  sound.play('good', SCALE[word.length - SHORTEST_WORD]);
  if (isFirstLongest) sound.play('record');
}

export function showEvent(show: Show, event: HuntEvent): void {
  const { board, hunt, sound, mascot, hat } = show;
  const { bill, shelf, wheel } = board;
  const { answer } = hunt.round;
  switch (event.type) {
    case 'picked':
      shelf?.land();
      wheel?.pulse(answer.at(-1) ?? 0, 1.2);
      sound.play('pick', SCALE[answer.length - 1]);
      break;
    case 'takenBack':
    case 'cleared':
      sound.play('unpick', SCALE[answer.length - 1]);
      break;
    case 'shuffled':
      wheel?.spin();
      sound.play('shuffle');
      break;
    case 'found':
      mascot?.react('pleased');
      showFound(show, event.word, event.points);
      break;
    case 'bonus':
      mascot?.react('pleased');
      shelf?.sendTo(event.word, hat);
      sound.play('good', -5);
      break;
    case 'missed':
      shelf?.reject(event.word, event.why === 'repeated' ? tones.orange : TILE_TONES.wrong);
      if (event.why === 'repeated') bill.nudge(event.word);
      else mascot?.react('dismayed');
      if (event.why === 'lacksLetter') wheel?.pulse(hunt.rack.letters.indexOf(hunt.rack.required ?? ''), 1.6);
      sound.play('refuse');
      break;
    case 'hinted':
    case 'gifted':
      bill.showHint(event.word);
      sound.play('pick', 12);
      break;
    case 'closed':
      bill.reveal();
      break;
    case 'named':
    case 'dealt':
  }
}
