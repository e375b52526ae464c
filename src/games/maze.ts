import { tones } from '../palette';
import { about } from '../text/maze/about';
import type { Manifest } from './Manifest';

const lantern = {
  id: 'lantern',
  card: new URL('../../assets/maze/card-lantern.svg', import.meta.url).href,
  help: new URL('../../assets/maze/help-lantern.svg', import.meta.url).href,
};

const maze: Manifest = {
  id: 'maze',
  alias: 'coin-chase',
  tone: tones.yellow,
  icon: 'star',
  host: new URL('../../assets/maze/host.svg', import.meta.url).href,
  original: import.meta.onPortal ? 'sarka-stepankova' : 'sarka-stepankova/NPRG031-zp',
  modes: [
    { id: 'classic', order: 'score' },
    { id: 'rush', order: 'score' },
    { id: 'arcade', order: 'score' },
    { id: 'practice' },
    { id: 'custom' },
  ],
  leadingModes: [['classic'], ['rush']],
  hasJourney: true,
  journeyLook: lantern.id,
  parameters: { speed: 'choice', maze: 'choice' },
  looks: import.meta.onPortal
    ? [lantern]
    : [
        {
          id: 'classic',
          card: new URL('../../assets/maze/card.svg', import.meta.url).href,
          help: new URL('../../assets/maze/help.svg', import.meta.url).href,
        },
        lantern,
      ],
  maps: [new URL('../../assets/maze/board.txt', import.meta.url).href],
  about,
  words: {
    en: () => import('../text/maze/en'),
    mk: () => import('../text/maze/mk'),
    cs: () => import('../text/maze/cs'),
    fr: () => import('../text/maze/fr'),
    ru: () => import('../text/maze/ru'),
  },
  code: () => import(/* webpackChunkName: "maze" */ './maze.load'),
};

export default maze;
