import type { Instrument } from '../../../platform/sound/synth';

// The marimba's low bars, under soft mallets.
// prettier-ignore
export const rosewood: Instrument = { root: 54, attack: 0.005, release: 0.2, overtones: [[1, 1, 0.4], [2, 0.2, 0.25], [4, 0.36, 0.11], [10, 0.05, 0.025]] };
// prettier-ignore
export const thumbPiano: Instrument = { root: 77, attack: 0.002, release: 0.3, overtones: [[1, 1, 0.45], [2, 0.12, 0.12], [5.9, 0.13, 0.03]], noise: [0.12, 0.006, 0.8] };
// prettier-ignore
export const clack: Instrument = { root: 76, attack: 0.0006, release: 0.03, overtones: [[0.42, 0.5, 0.022], [1, 1, 0.018], [1.62, 0.6, 0.012], [2.83, 0.45, 0.007], [4.4, 0.25, 0.004]], noise: [0.5, 0.003, 0.6] };
// Wood sliding on wood, or a brush on a drum.
// prettier-ignore
export const rub: Instrument = { root: 96, attack: 0.04, release: 0.04, slide: [-7, 0.04], overtones: [], noise: [1, 0.045, 0.85] };
