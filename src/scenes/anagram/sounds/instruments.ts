import type { Instrument } from '../../../platform/sound/synth';

// prettier-ignore
export const clarinet: Instrument = { root: 70, attack: 0.025, release: 0.05, slide: [-0.6, 0.03], overtones: [[1, 0.8, 2], [2, 0.05, 1], [3, 0.36, 1.4], [5, 0.13, 1], [7, 0.04, 0.6]] };
// Its strings are a little out of tune with each other, as a music hall's are.
// prettier-ignore
export const piano: Instrument = { root: 62, attack: 0.003, release: 0.07, overtones: [[0.998, 0.5, 0.35], [1.003, 0.4, 0.35], [2.005, 0.45, 0.25], [3, 0.22, 0.18], [4.02, 0.12, 0.1], [6.05, 0.05, 0.05]] };
// prettier-ignore
export const tuba: Instrument = { root: 46, attack: 0.025, release: 0.06, slide: [-1, 0.025], overtones: [[1, 0.6, 0.5], [2, 0.7, 0.4], [3, 0.45, 0.3], [4, 0.25, 0.2], [5, 0.12, 0.15]] };
// prettier-ignore
export const saw: Instrument = { root: 77, attack: 0.09, release: 0.14, slide: [-1, 0.06], vibrato: 0.3, overtones: [[1, 1, 2], [2, 0.08, 1]] };
// prettier-ignore
export const card: Instrument = { root: 100, attack: 0.002, release: 0.02, overtones: [[0.11, 0.25, 0.008]], noise: [1, 0.013, 0.72] };
// prettier-ignore
export const swish: Instrument = { root: 103, attack: 0.1, release: 0.05, slide: [-20, 0.08], overtones: [], noise: [1, 0.07, 0.9] };
// prettier-ignore
export const sparkle: Instrument = { root: 89, attack: 0.002, release: 0.2, overtones: [[1, 1, 0.16], [2, 0.25, 0.1], [2.76, 0.12, 0.05]] };
