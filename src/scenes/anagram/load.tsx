import type { Anagram } from '../../logic/anagram/Anagram';
import { definition } from '../../logic/anagram/definition';
import type { Words } from '../../logic/anagram/Words';
import { PickLetters } from '../../ui/anagram/PickLetters';
import type { LoadContext, LoadedGame } from '../LoadedGame';
import { AnagramScene } from './AnagramScene';
import { loadWords } from './loadWords';

export async function load({ services, progress }: LoadContext): Promise<LoadedGame<Anagram, Words>> {
  const dictionary = await loadWords(progress);
  return {
    definition,
    contentFor: () => dictionary,
    createScene: (controls) => new AnagramScene(services, controls),
    setUpFor: () => (props) => <PickLetters {...props} dictionary={dictionary} />,
  };
}
