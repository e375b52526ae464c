import { definition } from '../../../../src/logic/anagram/definition';
import { DuelLevelSchema } from '../../../../src/logic/anagram/duel/level';
import { Vocabulary } from '../../../../src/logic/anagram/duel/Vocabulary';
import { HuntLevelSchema } from '../../../../src/logic/anagram/hunt/level';
import { tilesFor } from '../../../../src/logic/anagram/hunt/rack';
import { Words } from '../../../../src/logic/anagram/Words';
import { Session } from '../../../../src/logic/core/Session';
import { at } from '../../../../src/logic/helpers/at';
import { layOutWheel } from '../../../../src/objects/anagram/hunt/layout';
import {
  dealOf,
  levelDeal,
  levelIn,
  playAfter,
  readAsset,
  takeOf,
  ticksIn,
  type Cue,
  type Take,
} from '../Clip';

const SECONDS = { letter: 0.2, betweenWords: 0.45 };

type Move = { type: 'letter'; letter: string } | { type: 'submit' | 'bank' | 'next' };

const dictionary = (): Words => Words.readAll(readAsset('anagram/words.txt'));

function spell(session: Session, word: string, type: 'submit' | 'bank'): void {
  for (const [index, letter] of Array.from(word).entries())
    playAfter(session, index === 0 ? SECONDS.betweenWords : SECONDS.letter, { type: 'letter', letter });
  playAfter(session, SECONDS.letter, { type });
}

/** A hunt, with every word traced on the wheel, the longest last. */
export function hunt(number: number): Take {
  const level = levelIn('anagram', number, HuntLevelSchema);
  const session = Session.startOf(definition, { words: dictionary(), level }, levelDeal(number));
  for (const word of level.words) spell(session, word, 'submit');
  let traced = '';
  return takeOf('anagram', session, (time, move: Move): Cue => {
    const word = move.type === 'letter' ? traced + move.letter : traced;
    traced = move.type === 'letter' ? word : '';
    return {
      time,
      ...(move.type === 'submit' ? { button: 'up' } : word.length === 1 && { button: 'down' }),
      place: ({ board = [], areas = [] }) => {
        const ring = at(board, 0);
        const seat = at(tilesFor(ring, word) ?? [], word.length - 1);
        return at(layOutWheel(at(areas, 1), ring.length).seats, seat);
      },
    };
  });
}

const typed = (time: number, move: Move): Cue => ({
  time,
  key: move.type === 'letter' ? move.letter.toLowerCase() : 'Enter',
});

/** The first round of Classic, where the rack holds this word of nine letters. */
export function nineLetters(rack: string, word: string): Take {
  const session = Session.startOf(definition, { words: dictionary() }, dealOf('classic', 'video', { rack }));
  session.advance(ticksIn(2));
  spell(session, word, 'submit');
  return takeOf('anagram', session, typed);
}

/** The first round of a duel, whose seed deals a rack that this word uses up. */
export function duel(number: number, seed: string, word: string): Take {
  const level = levelIn('anagram', number, DuelLevelSchema);
  const content = { words: dictionary(), level, vocabulary: new Vocabulary(readAsset('anagram/rivals.txt')) };
  const session = Session.startOf(definition, content, levelDeal(number, seed));
  playAfter(session, 1, { type: 'next' });
  // Until the rival has laid a word.
  session.advance(ticksIn(level.seconds * 0.4));
  spell(session, word, 'bank');
  return takeOf('anagram', session, typed);
}
