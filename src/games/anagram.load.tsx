import { definition, type AnagramContent, type AnyAnagram } from '../logic/anagram/definition';
import { LevelSchema } from '../logic/anagram/level';
import { loadLevel } from '../platform/files/loadLevel';
import { Glossary } from '../ui/anagram/meanings/Glossary';
import { PickLetters } from '../ui/anagram/PickLetters';
import type { LoadContext, GameCode } from './GameCode';
import { AnagramScene } from '../scenes/anagram/AnagramScene';
import { loadWords } from '../scenes/anagram/loadWords';
import { stageSounds } from '../scenes/anagram/sounds';
import '../ui/anagram/world.css';

const LEVELS = new URL('../../assets/anagram/levels.json', import.meta.url).href;

export async function load({
  services,
  progress,
  signal,
}: LoadContext): Promise<GameCode<AnyAnagram, AnagramContent>> {
  const dictionary = await loadWords(progress, signal);
  const glossary = new Glossary(services.dialogs);
  return {
    definition,
    contentFor: async (deal) => ({
      words: dictionary,
      level: await loadLevel(LEVELS, LevelSchema, deal, signal),
    }),
    createScene: (controls) => {
      return new AnagramScene(services, controls, glossary);
    },
    soundsFor: () => stageSounds,
    setUpFor: (mode) =>
      ['classic', 'relaxed'].includes(mode)
        ? (props) => <PickLetters {...props} dictionary={dictionary} />
        : undefined,
  };
}
