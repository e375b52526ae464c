import { bestOf } from '../../../src/logic/anagram/duel/rack';
import { vocabulary } from '../../logic/anagram/duel/duels';

/** The longest common word of the rack in a snapshot, for a round with no required or golden letter. */
export function bestWordFor({ board: [letters] }) {
  return bestOf(vocabulary.wordsFor({ letters }), { letters });
}
