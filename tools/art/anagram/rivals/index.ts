import { RIVAL_POSES, type RivalMood } from '../../../../src/objects/anagram/duel/rivalPoses';
import type { Pose } from '../../../../src/objects/poses';
import type { ArtFiles } from '../../generate';
import { hostSheet } from '../../hostSheet';
import { bat } from './bat';
import { figure, RIVAL_SIZE } from './figure';
import { fox } from './fox';
import { lion } from './lion';
import { owl } from './owl';
import { toad } from './toad';

const MOODS = Object.fromEntries(Object.entries(RIVAL_POSES).map(([mood, pose]) => [pose, mood])) as Record<
  Pose,
  RivalMood
>;

export const rivalFiles: ArtFiles = Object.fromEntries(
  Object.entries({ toad, fox, lion, bat, owl }).map(([name, rival]) => [
    `anagram/rivals/${name}.svg`,
    [hostSheet(RIVAL_SIZE.width, RIVAL_SIZE.height, (pose) => figure(rival, MOODS[pose])), 3600],
  ]),
);
