// The instruments that pieces and cues share. A song or a world keeps any others to itself.
import type { Instrument } from './synth';

// prettier-ignore
export const marimba: Instrument = { root: 74, attack: 0.003, release: 0.16, overtones: [[1, 1, 0.32], [2, 0.08, 0.15], [4, 0.28, 0.06], [9.9, 0.05, 0.015]] };
// prettier-ignore
export const bell: Instrument = { root: 76, attack: 0.004, release: 0.5, overtones: [[1, 0.8, 0.7], [1.003, 0.2, 0.7], [2, 0.22, 0.4], [3, 0.07, 0.22], [5.4, 0.04, 0.06]] };
// prettier-ignore
export const harp: Instrument = { root: 60, attack: 0.005, release: 0.14, overtones: [[1, 0.8, 0.5], [2, 0.45, 0.3], [3, 0.22, 0.18], [4, 0.1, 0.1], [5, 0.05, 0.06]] };
// prettier-ignore
export const chip: Instrument = { root: 74, attack: 0.005, release: 0.04, overtones: [[1, 0.7, 0.6], [1.004, 0.2, 0.6], [3, 0.26, 0.35], [5, 0.12, 0.2], [7, 0.05, 0.1]] };
// A phone's speaker cannot play the lowest wave, so the ear finds the note from the others.
// prettier-ignore
export const bass: Instrument = { root: 45, attack: 0.008, release: 0.05, overtones: [[1, 0.8, 0.7], [2, 0.5, 0.45], [3, 0.25, 0.25], [4, 0.12, 0.14]] };
// prettier-ignore
export const block: Instrument = { root: 79, attack: 0.001, release: 0.1, overtones: [[1, 1, 0.018], [2.4, 0.3, 0.008]] };
// prettier-ignore
export const shaker: Instrument = { root: 60, attack: 0.012, release: 0.1, overtones: [], noise: [1, 0.022] };
