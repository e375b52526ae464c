import { Countdown } from '../../core/Countdown';
import { Random } from '../../core/Random';
import { at } from '../../helpers/at';
import { RACK_SIZE } from '../state';
import { dealRack, type Lexicon } from './dealRack';
import { findWord } from './findWord';
import { RIVALS } from './level';
import { offerAfter, openingLetters, rivalsPick } from './picking';
import { bestOf, type Rack } from './rack';
import type { DuelState, Round } from './state';
import { laidOut } from './tiles';

type Place = Pick<DuelState, 'seed' | 'level' | 'round'>;

/** The rival lays its word down between these shares of the round, which leaves time to answer it. */
const THINKS = { least: 0.15, most: 0.4 };

const streamOf = ({ seed, level, round }: Place, purpose: string): Random =>
  Random.stream(seed, `duel ${level.rival} ${round} of ${level.rounds.length} ${purpose}`);

/** A round that has yet to be played. The rival's word follows from the seed and the rack alone. */
function roundWith(rack: Rack, offer: string, place: Place, { vocabulary }: Lexicon): Round {
  const { rival, eye, seconds } = place.level;
  const countdown = Countdown.of(seconds);
  const random = streamOf(place, 'rival');
  const thinking = THINKS.least + random.fraction() * (THINKS.most - THINKS.least);
  const best = offer ? '' : bestOf(vocabulary.wordsFor(rack), rack);
  return {
    ...laidOut(rack, best, countdown, streamOf(place, 'shuffles')),
    offer,
    rivalWord: offer ? '' : findWord(rack, { bands: RIVALS.indexOf(rival) + 1, eye }, random, vocabulary),
    rivalAt: Math.round(countdown.total * (1 - thinking)),
  };
}

function roundFrom(letters: string, place: Place, lexicon: Lexicon): Round {
  const isFull = letters.length === RACK_SIZE;
  const offer = isFull ? '' : offerAfter(letters, streamOf(place, `offer ${letters.length}`), lexicon);
  return roundWith({ letters }, offer, place, lexicon);
}

export function dealRound(place: Place, lexicon: Lexicon): Round {
  const plan = at(place.level.rounds, place.round - 1);
  const random = streamOf(place, 'rack');
  return plan.twists.includes('picked')
    ? roundFrom(openingLetters(random, lexicon), place, lexicon)
    : roundWith(dealRack(plan, random, lexicon), '', place, lexicon);
}

/** The round once the player has picked this letter for the rack, and the rival another. */
export function afterPick(letter: string, state: DuelState, lexicon: Lexicon): Round {
  const { rack, offer } = roundFrom(state.current.rack.letters + letter, state, lexicon);
  return roundFrom(rack.letters + rivalsPick(offer), state, lexicon);
}
