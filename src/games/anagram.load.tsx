import type { Anagram } from '../logic/anagram/Anagram';
import { definition } from '../logic/anagram/definition';
import type { Words } from '../logic/anagram/Words';
import { PickLetters } from '../ui/anagram/PickLetters';
import type { LoadContext, GameCode } from './GameCode';
import { AnagramScene } from '../scenes/anagram/AnagramScene';
import { loadWords } from '../scenes/anagram/loadWords';
import { stageSounds } from '../scenes/anagram/sounds';
import '../ui/anagram/world.css';

export async function load({ services, progress, signal }: LoadContext): Promise<GameCode<Anagram, Words>> {
  const dictionary = await loadWords(progress, signal);
  return {
    definition,
    contentFor: () => dictionary,
    createScene: (controls) => new AnagramScene(services, controls),
    soundsFor: () => stageSounds,
    setUpFor: () => (props) => <PickLetters {...props} dictionary={dictionary} />,
  };
}
