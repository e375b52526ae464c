import type { Instrument } from '../../../platform/sound/synth';

// prettier-ignore
export const ocarina: Instrument = { root: 77, attack: 0.02, release: 0.06, slide: [-0.5, 0.02], vibrato: 0.14, overtones: [[1, 1, 1.6], [2, 0.06, 1], [3, 0.06, 0.5]], noise: [0.1, 0.06, 0.97] };
// prettier-ignore
export const cricket: Instrument = { root: 107, attack: 0.015, release: 0.03, overtones: [[1, 0.5, 0.05], [1.012, 0.5, 0.05]] };
// prettier-ignore
export const frog: Instrument = { root: 55, attack: 0.008, release: 0.04, slide: [-5, 0.04], overtones: [[1, 0.6, 0.05], [2, 0.7, 0.05], [2.17, 0.6, 0.05], [4, 0.25, 0.03], [4.17, 0.25, 0.03]] };
// prettier-ignore
export const droplet: Instrument = { root: 83, attack: 0.003, release: 0.05, slide: [-12, 0.018], overtones: [[1, 1, 0.05]] };
// prettier-ignore
export const leaves: Instrument = { root: 105, attack: 0.05, release: 0.06, overtones: [], noise: [1, 0.06, 0.7] };
// prettier-ignore
export const coin: Instrument = { root: 79, attack: 0.001, release: 0.07, overtones: [[1, 1, 0.07], [2, 0.3, 0.05], [3.42, 0.25, 0.035], [5.9, 0.12, 0.02]] };
