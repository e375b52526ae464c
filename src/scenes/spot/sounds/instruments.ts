import type { Instrument } from '../../../platform/sound/synth';

// prettier-ignore
export const pizzicato: Instrument = { root: 69, attack: 0.004, release: 0.12, slide: [0.3, 0.015], overtones: [[1, 0.9, 0.17], [2, 0.5, 0.1], [3, 0.3, 0.06], [4, 0.16, 0.04], [5, 0.1, 0.025]] };
// prettier-ignore
export const pluckedCello: Instrument = { root: 48, attack: 0.006, release: 0.16, slide: [0.3, 0.02], overtones: [[1, 0.7, 0.35], [2, 0.7, 0.25], [3, 0.4, 0.15], [4, 0.2, 0.1], [6, 0.08, 0.05]] };
// prettier-ignore
export const violin: Instrument = { root: 75, attack: 0.06, release: 0.08, vibrato: 0.16, overtones: [[1, 0.8, 3], [2, 0.34, 2.5], [3, 0.16, 2], [4, 0.11, 2], [5, 0.05, 1.5]] };
// prettier-ignore
export const cello: Instrument = { root: 60, attack: 0.1, release: 0.1, vibrato: 0.14, overtones: [[1, 0.6, 3], [2, 0.5, 3], [3, 0.22, 2.5], [4, 0.2, 2], [5, 0.1, 2], [6, 0.07, 1.5]] };
// prettier-ignore
export const chime: Instrument = { root: 82, attack: 0.006, release: 0.35, overtones: [[1, 1, 0.4], [2, 0.12, 0.25], [3.01, 0.06, 0.12], [4.2, 0.03, 0.05]] };
