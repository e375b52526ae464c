import type { Duel } from '../../../logic/anagram/duel/Duel';
import { at } from '../../../logic/helpers/at';
import { acclaim, LONG_WORD } from '../../../objects/anagram/acclaim';
import { CUES, type Reveal } from '../../../objects/anagram/duel/Reveal';
import { Rabbit } from '../../../objects/anagram/Rabbit';
import { confetti } from '../../../objects/effects';
import type { Mascot } from '../../../objects/Mascot';
import { isCalm } from '../../../objects/motion';
import type { Sound } from '../../../platform/sound/Sound';
import { hatMouth } from '../hatMouth';
import { marginOf } from './DuelAnnouncer';
import { onCue } from './onCue';

interface Cast {
  reveal: Reveal;
  duel: Duel;
  host: Mascot | undefined;
  sound: Sound;
  /** Called when the round is awarded, even if a resize has cut the show short. */
  award: () => void;
}

/** The show at the end of a round. The longer the player's word, the bigger it is. */
export function stageReveal({ reveal, duel, host, sound, award }: Cast): void {
  const { scene } = reveal;
  const { outcome, state } = duel;
  const result = at(state.results, state.round - 1);
  const { length } = result.player.word;
  const room = at(reveal.areas, 0);

  reveal.unveil();
  sound.play('shuffle');
  if (length === 0) new Rabbit(reveal, room.y + room.height, room.height * 0.36, host);
  if (!isCalm(scene)) onCue(scene, CUES.rival, () => reveal.active && sound.play('shuffle'));
  onCue(scene, CUES.verdict, () => {
    award();
    if (!reveal.active) return;
    acclaim(reveal, reveal.letters.player, hatMouth(host, room));
    if (outcome === 'won') confetti(reveal, room);
    if (outcome) sound.play(outcome === 'won' ? 'win' : 'lose');
    else sound.play(marginOf(result) < 0 ? 'bad' : length >= LONG_WORD ? 'record' : 'good');
  });
}
