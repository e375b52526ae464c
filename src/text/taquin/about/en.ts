import type { About } from '../../GameText';

export const about: About = {
  title: 'Taquin',
  tagline: 'Slide every shape back to its place.',
  help: [
    'Slide the tiles until they match the goal. A tick marks each one that is in its place.',
    'Tap a tile beside the gap, or swipe. Outside Classic, a tap further along slides the whole row, and a drag from the gap slides every tile that it passes.',
    'A pinned tile never moves. In a mosaic, each tile goes on a socket of its colour and shape.',
    'Par is the fewest moves that can solve the board.',
  ],
  keys: 'The arrows or WASD slide a tile, H gives a hint, and U undoes.',
  modes: {
    classic: { name: 'Classic', about: '3 × 3, shuffled by nine moves.' },
    '3x3': { name: '3 × 3', about: 'Eight tiles, fully shuffled.' },
    '4x4': { name: '4 × 4', about: 'The famous fifteen puzzle.' },
    '5x5': { name: '5 × 5', about: 'Twenty-four tiles, for a long sitting.' },
    custom: { name: 'Custom', about: 'Choose the size and the shuffle.' },
    picture: { name: 'Picture', about: 'One of our pictures, or your own photo.' },
  },
  switches: { numbers: 'Numbers on picture tiles', hover: 'Slide by hovering the mouse' },
  score: 'Moves',
};
