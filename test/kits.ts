import collection from '../src/games/collection';
import { Session } from '../src/logic/core/Session';
import * as anagram from './logic/anagram/kit';
import * as maze from './logic/maze/kit';
import * as spot from './logic/spot/kit';
import * as taquin from './logic/taquin/kit';
import * as trigame from './logic/trigame/kit';

const OWN = { anagram, maze, spot, taquin, trigame };

/**
 * Each game's manifest, joined with its `test/logic/<id>/kit.ts`. A kit exports the `definition`, the `contentFor` a
 * deal, and `anyMove(rules, random)`, legal or not. It can add `setUps`, the parameters to use in each mode; `ticks`,
 * the longest wait after a move; and `unending`, the modes that random play does not finish. A game with a Journey
 * adds `solutionOf(level, rules)`, its moves, and can list `otherLevels` for the contract, where they have rules of
 * their own.
 */
export const KITS = Object.fromEntries(
  collection.map((game) => [game.id, { ...game, ticks: 20, ...OWN[game.id] }]),
);

/** For a suite that covers every game: all of them, or the one that `npm run test:game` has named. */
export const TESTED = Object.values(KITS).filter(({ id }) => [undefined, id].includes(process.env.TEST_GAME));

export function dealt(id, deal) {
  const { definition, contentFor } = KITS[id];
  const whole = { parameters: {}, atOnce: true, ...deal };
  return Session.deal(definition, contentFor(whole), { id: 'id', origin: { kind: 'free' }, deal: whole });
}

export const copy = (value) => JSON.parse(JSON.stringify(value));

/** As after a reload: the save has been through JSON. */
export const resumed = (id, save) =>
  Session.resume(KITS[id].definition, KITS[id].contentFor(save.deal), copy(save));
