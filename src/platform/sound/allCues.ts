import record from 'uisfx/sounds/organic/badge.mp3';
import win from 'uisfx/sounds/organic/achievement.mp3';
import lose from 'uisfx/sounds/organic/error.mp3';
import death from 'uisfx/sounds/organic/disconnect.mp3';
import level from 'uisfx/sounds/organic/level-up.mp3';
import tick from 'uisfx/sounds/organic/typing.mp3';
import refuse from 'uisfx/sounds/rubber/blocked.mp3';
import token from 'uisfx/sounds/rubber/bonus.mp3';
import join from 'uisfx/sounds/rubber/check.mp3';
import unpick from 'uisfx/sounds/rubber/deselect.mp3';
import bad from 'uisfx/sounds/rubber/error.mp3';
import hint from 'uisfx/sounds/rubber/notification.mp3';
import eat from 'uisfx/sounds/rubber/reaction.mp3';
import shuffle from 'uisfx/sounds/rubber/reorder.mp3';
import bigJoin from 'uisfx/sounds/rubber/reward.mp3';
import good from 'uisfx/sounds/rubber/success.mp3';
import { FIRST_CUES, type Cue } from './cues';

/** A chunk of its own, so that a build which inlines small files does not load these before play. */
export const ALL_CUES: Partial<Record<Cue, string>> = {
  win,
  ...FIRST_CUES,
  ...{ refuse, unpick, shuffle, join, bigJoin, good, bad, token, eat, tick, hint },
  ...{ death, level, lose, record },
};
