import * as v from 'valibot';
import { definition } from '../../../../src/logic/anagram/definition';
import { HuntLevelSchema } from '../../../../src/logic/anagram/hunt/level';
import { Session } from '../../../../src/logic/core/Session';
import { words } from '../dictionary';

export const TIGER = {
  kind: 'hunt',
  point: '',
  letters: 'TIGER',
  words: 'GET RIG TIE GRIT RITE TIER TIRE TIGER',
  marks: [2, 4, 6],
};

export function sessionOf(content, mode = 'journey', seed = 'a') {
  const deal = { mode, seed, parameters: {}, atOnce: true };
  return Session.deal(definition, { words, ...content }, { id: '', origin: { kind: 'free' }, deal });
}

export const levelWith = (changes = {}) =>
  sessionOf({ level: v.parse(HuntLevelSchema, { ...TIGER, ...changes }) });

export function type(session, letters) {
  for (const letter of letters) session.play({ type: 'letter', letter });
}

/** Types and enters each word, and returns the last one's events. */
export const say = (session, spoken) =>
  spoken
    .split(' ')
    .map((word) => {
      type(session, word);
      return session.play({ type: 'submit' });
    })
    .at(-1);
