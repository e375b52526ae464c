import { tones } from '../palette';
import { about } from '../text/anagram/about';
import type { Manifest } from './Manifest';

const anagram: Manifest = {
  id: 'anagram',
  alias: 'anagram-magic',
  tone: tones.mint,
  icon: 'wand',
  host: new URL('../../assets/anagram/host.svg', import.meta.url).href,
  original: import.meta.onPortal ? 'petitPapillon' : 'petitPapillon/ProjectAnagramMagic',
  ...(import.meta.onPortal && { language: 'en' }),
  modes: [
    { id: 'classic', order: 'score' },
    { id: 'hunt', order: 'score', refuses: ['letters', 'rack'] },
    { id: 'relaxed', order: 'score' },
  ],
  leadingModes: [['classic'], ['hunt']],
  hasJourney: true,
  parameters: { letters: 'position', rack: 'position' },
  looks: [
    {
      id: 'classic',
      card: new URL('../../assets/anagram/card.svg', import.meta.url).href,
      help: new URL('../../assets/anagram/help.svg', import.meta.url).href,
    },
  ],
  about,
  words: {
    en: () => import('../text/anagram/en'),
    mk: () => import('../text/anagram/mk'),
    cs: () => import('../text/anagram/cs'),
    fr: () => import('../text/anagram/fr'),
    ru: () => import('../text/anagram/ru'),
  },
  code: () => import(/* webpackChunkName: "anagram" */ './anagram.load'),
};

export default anagram;
