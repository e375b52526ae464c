/**
 * What a game can ask to be heard, and how loud its loudest tenth of a second is, in dB below full scale.
 * The more often a cue sounds, the quieter it is.
 */
export const CUE_LEVELS = {
  coin: -28,
  click: -25,
  tick: -24,
  move: -23,
  unpick: -23,
  pick: -22,
  refuse: -22,
  shuffle: -22,
  hint: -20,
  join: -20,
  bad: -18,
  bigJoin: -17,
  eat: -17,
  token: -17,
  good: -17,
  death: -16,
  lose: -16,
  level: -15,
  record: -15,
  win: -13.5,
};

export type Cue = keyof typeof CUE_LEVELS;
