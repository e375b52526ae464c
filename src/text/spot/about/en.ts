import type { About } from '../../GameText';

export const about: About = {
  title: 'Spot the Difference',
  tagline: 'Two pictures, five changes, new every time.',
  help: [
    'Find five differences, and tap each on either picture. They are new every time.',
    'Each is worth 100 points, and a win adds 10 for every second left. A miss costs 5 seconds.',
    'Pinch or use the wheel to zoom, and drag to look around.',
  ],
  keys: 'The arrows move a cursor, Enter picks, + and − zoom, and H gives a hint.',
  modes: {
    classic: { name: 'Classic', about: '80 seconds a picture.' },
    relaxed: { name: 'Relaxed', about: 'No clock. Wild guessing earns a short wait.' },
    expert: { name: 'Expert', about: '80 seconds, and the subtlest changes.' },
    marathon: {
      name: 'Marathon',
      about: 'One clock, picture after picture. A find adds time.',
      detail: 'Pictures',
      buttons: { playAgain: 'Play again', newGame: 'New marathon' },
    },
  },
  score: 'Score',
  playAgain: 'Next image',
  newGame: 'Change category',
};
