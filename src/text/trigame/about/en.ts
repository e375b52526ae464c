import type { About } from '../../GameText';

export const about: About = {
  title: 'TriGame',
  tagline: 'Slide triangles into squares and reach 100.',
  help: [
    'Each move slides every piece as far as it goes, and brings a new triangle.',
    'Two triangles whose long edges meet make a yellow square, +2. Two yellows make a red, +8.',
    'Reach 100 before the clock runs out or the board fills up.',
    'In the Journey nothing is random: leave nothing to join, in few moves. Drag slowly to see a move first.',
  ],
  keys: 'The arrows or WASD slide, H gives a hint, U undoes outside Classic, and R opens a rescue in Gems.',
  modes: {
    easy: { name: 'Easy', about: '250 seconds.' },
    medium: { name: 'Medium', about: '100 seconds.' },
    hard: { name: 'Hard', about: '60 seconds.' },
    gems: { name: 'Gems', about: 'No clock. Join equal squares into ever finer gems.', detail: 'Best gem' },
    endless: { name: 'Endless', about: 'No clock and no goal. Four reds in a block clear for +20.' },
  },
  score: 'Score',
  modeLabel: 'Difficulty',
  modeGroup: 'Classic',
};
