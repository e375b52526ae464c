export interface Limits {
  files?: number;
  pathLength?: number;
  fileBytes?: number;
  totalBytes: number;
  bytesBeforePlay?: number;
}

export interface Portal {
  id: string;
  name: string;
  limits: Limits;
  /** The size of Taquin's pictures, where all five games would not otherwise fit. */
  squarePixels?: number;
  covers: readonly (readonly [width: number, height: number])[];
}

const MB = 1_000_000;

export const PORTALS: readonly Portal[] = [
  {
    id: 'itch',
    name: 'itch.io',
    limits: { files: 1000, pathLength: 240, fileBytes: 200 * MB, totalBytes: 500 * MB },
    covers: [[630, 500]],
  },
  {
    id: 'poki',
    name: 'Poki',
    limits: { totalBytes: 8 * MB, bytesBeforePlay: 5 * MB },
    squarePixels: 640,
    covers: [[628, 628]],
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
  },
  {
    id: 'yandex',
    name: 'Yandex Games',
    limits: { totalBytes: 100 * MB },
    covers: [
      [800, 470],
      [512, 512],
    ],
  },
];
