import type { About } from '../../GameText';

/** On portals the usual title is taken. */
export const about: About = {
  title: import.meta.onPortal ? 'Letter Rabbit' : 'Anagram Magic',
  tagline: 'Nine letters, thirty seconds. Find the longest word.',
  help: [
    'Make the longest English word that you can from nine letters. Each letter scores a point.',
    'There are five rounds. In the last, only a nine-letter word scores.',
    'Tap your answer to take back its last letter.',
    'In a hunt, slide through the letters to fill every blank.',
  ],
  keys: 'Type the letters. Backspace takes one back, and Enter submits.',
  modes: {
    classic: { name: 'Classic', about: 'Thirty seconds a round.' },
    hunt: {
      name: 'Word Hunt',
      about: 'Two minutes a rack. Its longest word earns the next.',
      detail: 'Racks',
    },
    relaxed: { name: 'Relaxed', about: 'No clock, and words are checked as you type.' },
  },
  score: 'Points',
  detail: 'Longest word',
  rankings: 'Best Players',
};
