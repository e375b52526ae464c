import type { Instrument } from '../../../platform/sound/synth';

// prettier-ignore
export const celesta: Instrument = { root: 73, attack: 0.003, release: 0.28, overtones: [[1, 1, 0.45], [2, 0.14, 0.2], [4, 0.12, 0.07], [7.1, 0.04, 0.02]] };
// A struck goblet: no glass is quite round, so its lowest wave is two that beat.
// prettier-ignore
export const goblet: Instrument = { root: 81, attack: 0.002, release: 0.45, overtones: [[1, 0.7, 0.6], [1.004, 0.3, 0.6], [2.32, 0.16, 0.16], [4.25, 0.07, 0.07], [6.63, 0.03, 0.03]] };
// A wet finger on a goblet's rim.
// prettier-ignore
export const rim: Instrument = { root: 73, attack: 0.25, release: 0.3, overtones: [[1, 0.8, 3], [1.006, 0.18, 3], [2, 0.07, 2], [3, 0.03, 2]] };
// prettier-ignore
export const clink: Instrument = { root: 93, attack: 0.001, release: 0.04, overtones: [[1, 1, 0.035], [1.53, 0.45, 0.022], [2.32, 0.4, 0.015], [3.4, 0.2, 0.008]] };
// prettier-ignore
export const flame: Instrument = { root: 96, attack: 0.05, release: 0.06, slide: [-18, 0.07], overtones: [], noise: [1, 0.07, 0.88] };
