import { expect } from 'chai';
import fs from 'node:fs';

export const fixture = (name) => JSON.parse(fs.readFileSync(`test/fixtures/${name}.json`, 'utf8'));

/** What a game shows beyond its board. */
const EXTRAS = {
  trigame: (rules) => rules.next,
  spot: ({ state: { differences, hint } }) =>
    differences.map(({ change, x, y, copy }) => `${change}@${x},${y},${copy}`).join(' ') +
    (hint ? ` hint@${hint.x},${hint.y}` : ''),
};

/** A position, as the fixtures write it. */
export const sight = (game, { rules }) =>
  [rules.board.join('/'), rules.score, rules.outcome ?? '', EXTRAS[game]?.(rules) ?? ''].join('|');

/** Each leg is some moves, with the ticks that pass after each, and the position that they lead to. */
export function playsOn(game, session, legs) {
  for (const { moves, sees } of legs) {
    for (const [move, ticks] of moves) {
      session.play(move);
      session.advance(ticks);
    }
    expect(sight(game, session)).to.equal(sees);
  }
}
