export interface Limits {
  files?: number;
  pathLength?: number;
  fileBytes?: number;
  totalBytes: number;
  bytesBeforePlay?: number;
}

/** The languages that store material is written in. */
export type StoreLanguage = 'en' | 'ru';

/** The pieces of text that a store page is made from. */
export type Field = 'title' | 'short' | 'description' | 'rules' | 'controls' | 'summary';

export interface Portal {
  id: string;
  name: string;
  limits: Limits;
  /** The size of Taquin's pictures, where all five games would not otherwise fit. */
  squarePixels?: number;
  covers: readonly (readonly [width: number, height: number, title?: 'untitled'])[];
  languages: readonly StoreLanguage[];
  /** The text boxes of its form, by label, and what goes in each. */
  form: Readonly<Record<string, readonly Field[]>>;
  wantsScreenshots?: true;
  /** Whether its leaderboards must be made in its console. */
  wantsBoards?: true;
}

const MB = 1_000_000;

const USUAL_FORM: Portal['form'] = {
  Title: ['title'],
  'Short description': ['short'],
  Description: ['description'],
  'How to play': ['rules'],
  Controls: ['controls'],
};

export const PORTALS: readonly Portal[] = [
  {
    id: 'itch',
    name: 'itch.io',
    limits: { files: 1000, pathLength: 240, fileBytes: 200 * MB, totalBytes: 500 * MB },
    covers: [[630, 500]],
    languages: ['en'],
    form: USUAL_FORM,
    wantsScreenshots: true,
  },
  {
    id: 'poki',
    name: 'Poki',
    limits: { totalBytes: 8 * MB, bytesBeforePlay: 5 * MB },
    squarePixels: 640,
    covers: [[628, 628, 'untitled']],
    languages: ['en'],
    form: USUAL_FORM,
  },
  {
    id: 'crazygames',
    name: 'CrazyGames',
    limits: { files: 1500, totalBytes: 250 * MB, bytesBeforePlay: 20 * MB },
    covers: [
      [1920, 1080],
      [800, 1200],
      [800, 800],
    ],
    languages: ['en'],
    form: USUAL_FORM,
  },
  {
    id: 'yandex',
    name: 'Yandex Games',
    limits: { totalBytes: 100 * MB },
    covers: [
      [800, 470],
      [512, 512, 'untitled'],
    ],
    languages: ['en', 'ru'],
    form: {
      Title: ['title'],
      'Short description': ['short'],
      Description: ['description'],
      'How to play': ['rules', 'controls'],
      'SEO description': ['summary'],
    },
    wantsScreenshots: true,
    wantsBoards: true,
  },
];
