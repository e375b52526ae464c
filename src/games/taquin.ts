import { tones } from '../palette';
import { about } from '../text/taquin/about';
import type { Manifest } from './Manifest';

const taquin: Manifest = {
  id: 'taquin',
  tone: tones.orange,
  icon: 'grid',
  host: new URL('../../assets/taquin/host.svg', import.meta.url).href,
  original: import.meta.onPortal ? 'tom2411' : 'tom2411/m1_prggraphique_opengles',
  modes: [
    { id: 'classic', order: 'time' },
    { id: '3x3', order: 'time', hasAverages: true },
    { id: '4x4', order: 'time', hasAverages: true },
    { id: '5x5', order: 'time', hasAverages: true },
    { id: 'custom' },
    // Unranked, since times on different sizes and pictures do not compare.
    { id: 'picture' },
  ],
  leadingModes: [['classic'], ['picture']],
  hasJourney: true,
  parameters: {
    board: 'position',
    rows: 'choice',
    columns: 'choice',
    shuffle: 'choice',
    size: 'choice',
    picture: 'choice',
  },
  switches: { numbers: true, hover: false },
  looks: [
    {
      id: 'classic',
      card: new URL('../../assets/taquin/card.svg', import.meta.url).href,
      help: new URL('../../assets/taquin/help.svg', import.meta.url).href,
    },
  ],
  about,
  words: {
    en: () => import('../text/taquin/en'),
    mk: () => import('../text/taquin/mk'),
    cs: () => import('../text/taquin/cs'),
    fr: () => import('../text/taquin/fr'),
    ru: () => import('../text/taquin/ru'),
  },
  code: () => import(/* webpackChunkName: "taquin" */ './taquin.load'),
};

export default taquin;
