import type { Cue } from './cues';
import type { Effect } from './bake';
import { bell, block, harp, marimba } from './instruments';

/** For the menu, and for any cue of which a world has no version. In G major, as the menu's song is. */
export const PLAIN_EFFECTS: Record<Cue, Effect> = {
  click: [[block, 1, 0.05, 'G5']],
  tick: [[block, 1, 0.05, 'D6']],
  move: [[block, 1, 0.05, 'D5']],
  refuse: [[block, 1, 0.08, 'E4 D4']],
  shuffle: [[block, 1, 0.04, 'G5 D5 A5 E5 B5 G5']],
  coin: [[marimba, 1, 0.02, 'G5']],
  pick: [[marimba, 1, 0.02, 'G4']],
  unpick: [[marimba, 1, 0.02, 'D4']],
  join: [[marimba, 1, 0.05, 'G4 D5']],
  bigJoin: [[marimba, 1, 0.05, 'G4 D5 G5 B5']],
  eat: [[marimba, 1, 0.04, 'D5 G5 D6']],
  token: [[harp, 1, 0.04, 'G4 B4 D5 G5 B5']],
  hint: [[bell, 1, 0.1, 'D6 A5']],
  good: [[bell, 1, 0.08, 'G5 D6']],
  bad: [[harp, 1, 0.12, 'G4 E4']],
  death: [[harp, 1, 0.09, 'E5 B4 G4 E4 -']],
  lose: [[harp, 1, 0.2, 'B4 A4 G4 B3+E4 -']],
  level: [[marimba, 1, 0.09, 'G4 B4 D5 G5 -']],
  record: [[bell, 1, 0.08, 'D5 G5 B5 D6']],
  win: [[marimba, 1, 0.11, 'G4 B4 D5 G5 . D5 G4+B4+G5 - -']],
};
