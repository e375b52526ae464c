import { tones } from '../palette';
import { about } from '../text/trigame/about';
import type { Manifest } from './Manifest';

const trigame: Manifest = {
  id: 'trigame',
  tone: tones.cyan,
  icon: 'triangle',
  host: new URL('../../assets/trigame/host.svg', import.meta.url).href,
  original: import.meta.onPortal ? 'Gago993' : 'Gago993/TriGame',
  modes: [
    { id: 'easy', order: 'race' },
    { id: 'medium', order: 'race' },
    { id: 'hard', order: 'race' },
    { id: 'gems', order: 'score' },
    { id: 'endless', order: 'score' },
  ],
  leadingModes: [['easy', 'medium', 'hard'], ['gems']],
  hasJourney: true,
  parameters: { board: 'position' },
  looks: [
    {
      id: 'classic',
      card: new URL('../../assets/trigame/card.svg', import.meta.url).href,
      help: new URL('../../assets/trigame/help.svg', import.meta.url).href,
    },
  ],
  about,
  words: {
    en: () => import('../text/trigame/en'),
    mk: () => import('../text/trigame/mk'),
    cs: () => import('../text/trigame/cs'),
    fr: () => import('../text/trigame/fr'),
    ru: () => import('../text/trigame/ru'),
  },
  code: () => import(/* webpackChunkName: "trigame" */ './trigame.load'),
};

export default trigame;
