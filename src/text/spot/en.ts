export const words = {
  prompt: 'Tap a difference on either picture',
  pickCategory: 'Choose a category',
  categories: {
    finki: 'FINKI',
    nature: 'Nature',
    animals: 'Animals',
    skopje: 'Skopje',
    home: 'Home',
    travel: 'Travel',
  },
  found: 'Found',
  zoom: 'Zoom',
  giveUp: 'Give up',
  penalty: (seconds: number): string => `−${seconds} s`,
  miss: 'Nothing there.',
  slowDown: 'Take a breath, and look closely…',
  foundCount: (found: number, all: number): string => `${found} of ${all} found.`,
  bonus: (points: number): string => `Time bonus: ${points}.`,
  hinted: 'Look inside the ring.',
  won: 'Sharp eyes!',
  gaveUp: 'Next time!',
  giveUpDaily: {
    title: 'Give up today’s picture?',
    message: 'Only the first attempt counts.',
    yes: 'Give up',
    no: 'Keep looking',
  },
};

export type SpotWords = typeof words;
