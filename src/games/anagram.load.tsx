import type { Anagram } from '../logic/anagram/Anagram';
import { DailyRacks } from '../logic/anagram/daily/DailyRacks';
import {
  definition,
  judgesWord,
  startsWithoutRare,
  type AnagramContent,
  type AnyAnagram,
} from '../logic/anagram/definition';
import { Duel } from '../logic/anagram/duel/Duel';
import { LevelHunt } from '../logic/anagram/hunt/LevelHunt';
import { TimedHunt } from '../logic/anagram/hunt/TimedHunt';
import { LevelSchema } from '../logic/anagram/level';
import type { Deal } from '../logic/core/Deal';
import { isDailyDeal } from '../logic/daily/day';
import { loadLevel } from '../platform/files/loadLevel';
import { nameBlank } from '../ui/anagram/hunt/nameBlank';
import { Glossary } from '../ui/anagram/meanings/Glossary';
import { PickLetters } from '../ui/anagram/PickLetters';
import type { LoadContext, GameCode } from './GameCode';
import { AnagramScene } from '../scenes/anagram/AnagramScene';
import { DailyScene } from '../scenes/anagram/daily/DailyScene';
import { DuelScene } from '../scenes/anagram/duel/DuelScene';
import { loadVocabulary } from '../scenes/anagram/duel/loadVocabulary';
import { LevelHuntScene } from '../scenes/anagram/hunt/LevelHuntScene';
import { loadRacks } from '../scenes/anagram/hunt/loadRacks';
import { TimedHuntScene } from '../scenes/anagram/hunt/TimedHuntScene';
import { addRareWords, loadWords } from '../scenes/anagram/loadWords';
import { scenery } from '../scenes/anagram/scenery';
import { stageSounds } from '../scenes/anagram/sounds';
import type { PlayControls } from '../scenes/PlayControls';
import '../ui/anagram/world.css';

const LEVELS = new URL('../../assets/anagram/levels.json', import.meta.url).href;

export async function load({
  services,
  progress,
  signal,
}: LoadContext): Promise<GameCode<AnyAnagram, AnagramContent>> {
  const dictionary = await loadWords({ progress, signal });
  const glossary = new Glossary(services.dialogs);
  const askLetter = (answer: string): Promise<string | undefined> => nameBlank(services.dialogs, answer);

  async function startingContent(deal: Deal): Promise<AnagramContent> {
    if (isDailyDeal(deal)) {
      const { loadProgramme } = await import('../scenes/anagram/daily/loadProgramme');
      return { words: dictionary, programme: await loadProgramme(deal.seed, dictionary, signal) };
    }
    const level = await loadLevel(LEVELS, LevelSchema, deal, signal);
    const vocabulary = level?.kind === 'duel' ? await loadVocabulary(signal) : undefined;
    return { words: dictionary, level, vocabulary, racks: await loadRacks(deal, signal) };
  }

  async function contentFor(deal: Deal): Promise<AnagramContent> {
    const [content] = await Promise.all([startingContent(deal), addRareWords(dictionary, signal)]);
    return content;
  }

  return {
    definition,
    contentFor,
    late: {
      contentWithout: (deal) => (startsWithoutRare(deal) ? startingContent(deal) : contentFor(deal)),
      isMissing: () => dictionary.lacksRare,
      load: (onProgress) => addRareWords(dictionary, signal, onProgress),
      isNeededFor: judgesWord,
    },
    createScene: (controls) => {
      const { rules } = controls.session;
      if (rules instanceof Duel) return new DuelScene(services, controls as PlayControls<Duel>, glossary);
      if (rules instanceof DailyRacks)
        return new DailyScene(services, controls as PlayControls<DailyRacks>, glossary);
      if (rules instanceof LevelHunt)
        return new LevelHuntScene(services, controls as PlayControls<LevelHunt>, glossary, askLetter);
      if (rules instanceof TimedHunt)
        return new TimedHuntScene(services, controls as PlayControls<TimedHunt>, glossary, askLetter);
      return new AnagramScene(services, controls as PlayControls<Anagram>, glossary);
    },
    loadReviewer: async () =>
      (await import(/* webpackChunkName: "anagram-review" */ './anagram.review')).reviewer,
    soundsFor: () => stageSounds,
    scenery,
    setUpFor: (mode) =>
      ['classic', 'relaxed'].includes(mode)
        ? (props) => <PickLetters {...props} dictionary={dictionary} />
        : undefined,
  };
}
