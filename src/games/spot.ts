import { tones } from '../palette';
import { about } from '../text/spot/about';
import type { Manifest } from './Manifest';

const spot: Manifest = {
  id: 'spot',
  alias: 'spot-the-difference',
  tone: tones.pink,
  icon: 'zoom',
  host: new URL('../../assets/spot/host.svg', import.meta.url).href,
  original: import.meta.onPortal ? 'Sandra012' : 'Sandra012/SpotTheDifference',
  modes: [
    { id: 'classic', order: 'score' },
    { id: 'relaxed', order: 'score' },
    { id: 'expert', order: 'score' },
    { id: 'marathon', order: 'score' },
  ],
  leadingModes: [['classic'], ['marathon']],
  hasJourney: true,
  parameters: { category: 'choice', picture: 'position', diffs: 'position' },
  looks: [
    {
      id: 'classic',
      card: new URL('../../assets/spot/card.svg', import.meta.url).href,
      help: new URL('../../assets/spot/help.svg', import.meta.url).href,
    },
  ],
  about,
  words: {
    en: () => import('../text/spot/en'),
    mk: () => import('../text/spot/mk'),
    cs: () => import('../text/spot/cs'),
    fr: () => import('../text/spot/fr'),
    ru: () => import('../text/spot/ru'),
  },
  code: () => import(/* webpackChunkName: "spot" */ './spot.load'),
};

export default spot;
