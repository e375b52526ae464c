import type { Sentences } from '../../logic/core/Problem';
import type { SpotProblems } from '../../logic/spot/problems';
import { plural } from '../grammar/en';
import { pictureNames } from '../pictures/en';

const problems: Sentences<SpotProblems> = {
  badDiffs: () => 'The link’s “diffs” is cut short or altered: it does not fit the picture.',
};

const misses = (count: number): string => plural(count, { one: '# miss', other: '# misses' });

const ideas = {
  mirror: 'A mirror! Left here is right over there.',
  torch: 'Drag the torch, then tap in its light.',
  turn: 'This picture is alive. Tap what changes!',
};

export const words = {
  prompt: 'Tap a difference on either picture',
  daily: 'Tap every difference, quickly and carefully.',
  ideas,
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
  barelyWon: 'All found!',
  gaveUp: 'Next time!',
  giveUpDaily: {
    title: 'Give up today’s picture?',
    message: 'Only the first attempt counts.',
    yes: 'Give up',
    no: 'Keep looking',
  },
  gain: (seconds: number): string => `+${seconds} s`,
  multiplier: 'Multiplier',
  marathonPrompt: 'Finds add time. Speed adds points!',
  pictureNumber: (number: number): string => `Picture ${number}`,
  cleared: (count: number): string =>
    plural(count, { one: '# picture cleared.', other: '# pictures cleared.' }),
  pictureComing: 'Fetching the picture…',
  pictureFailed: 'No picture yet. Trying again…',
  nextComing: 'Fetching a picture. The clock waits.',
  nextFailed: 'The picture did not load. The clock waits.',
  misses,
  noMisses: 'No misses',
  withinMisses: (count: number): string => `${misses(count)} at most`,
  toSpare: (count: number): string => `${misses(count)} to spare`,
  timeLeft: (clock: string): string => `${clock} left`,
  pictures: pictureNames,
  album: {
    title: 'Album',
    about: 'Choose a picture to hunt for the changes that you have not found yet.',
    found: (found: number, all: number): string => `${found} of ${all} found`,
    line: (found: number, all: number): string => `Album: ${found} of ${all} in this picture.`,
    failed: 'The counts did not load. What you have found is safe.',
  },
  problems,
  journey: {
    chapters: [
      { name: 'Sculpture Garden', idea: 'Three to five differences' },
      { name: 'Grand Gallery', idea: 'Six to eight differences' },
      { name: 'Hall of Mirrors', idea: 'One copy is mirrored' },
      { name: 'Museum at Night', idea: 'Search by torchlight' },
      { name: 'Enchanted Attic', idea: 'Pictures that slowly change' },
    ],
    lessons: {
      1: 'Spot what differs, and tap it!',
      2: 'Tap either picture. Beat my hand!',
      3: 'Look before you tap: misses cost stars.',
      4: 'Finish before the bar loses its stars!',
      6: 'Smaller changes now. Try Zoom!',
      9: 'Six at once! Sweep from side to side.',
      17: ideas.mirror,
      25: ideas.torch,
      30: 'A tiny torch. A tap in the dark just moves it.',
      32: 'A mirror in the dark. Good luck!',
      33: ideas.turn,
      37: 'So slow! Remember it, then look again.',
      39: 'Hold the torch still, and watch.',
    },
  },
};

export type SpotWords = typeof words;
