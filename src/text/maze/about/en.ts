import type { About } from '../../GameText';

const lantern = {
  tagline: 'Gather every spark. Four night creatures want you.',
  help: [
    'Gather every spark. You can steer before a turn comes.',
    'Flit the bat, Hoot the owl, Dusty the moth and Burble the toad each cost a life.',
    'A lantern dazzles them for a while: catch them for 10 points or more.',
  ],
};

/** Portals refuse whatever resembles a famous game, so there it has another title and the lantern look alone. */
export const about: About = {
  ...(import.meta.onPortal
    ? { title: 'Firefly Maze', ...lantern }
    : {
        title: 'Coin Chase',
        tagline: 'Collect every coin. Four ghosts want you.',
        help: [
          'Go left or right to start, and collect every coin. You can steer before a turn comes.',
          'A ghost’s touch costs one of your three lives.',
          'A big token turns the ghosts blue for a while: catch them for 10 points each.',
        ],
        looks: { classic: { name: 'Classic' }, lantern: { name: 'Lantern', about: lantern } },
      }),
  keys: 'The arrows or WASD steer.',
  modes: {
    classic: { name: 'Classic', about: 'One maze and three lives.' },
    arcade: { name: 'Arcade', about: 'New mazes, faster each level, with a bonus to grab.' },
    practice: { name: 'Practice', about: 'Choose a speed, and see where each chaser is heading.' },
    custom: {
      name: 'Custom',
      about: 'Draw your own mazes, and send them to friends.',
      buttons: { newGame: 'Editor' },
    },
    rush: { name: 'Rush', about: 'Three minutes in a maze that grows back.', detail: 'Multiplier' },
  },
  score: 'Score',
};
