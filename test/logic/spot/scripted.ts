import { expect } from 'chai';
import { dealt } from '../../kits';

/**
 * A game played to a script. A number waits that many seconds. `find` takes the difference that a hint rings or the
 * first that is left, `near` taps just beside it, and `wrong` far from all. Any other step is a move's type.
 */
export function scripted(script, deal = {}) {
  const session = dealt('spot', { mode: 'classic', seed: 'a', ...deal });
  for (const step of script) {
    const { differences, hint } = session.rules.state;
    const { x, y, radius } = differences[hint?.index] ?? differences.find(({ found }) => !found) ?? {};
    const far = [50, 250, 450, 650, 850].find((place) =>
      differences.every((each) => Math.hypot(each.x - place, each.y - 300) > 110),
    );
    const point = { find: { x, y }, near: { x: x + radius + 10, y }, wrong: { x: far, y: 300 } }[step];
    if (typeof step === 'number') session.advance(step * 60);
    else
      expect(session.play(point ? { type: 'pick', ...point } : { type: step })).not.to.have.property(
        'refused',
      );
  }
  return session;
}

export const finds = (count, seconds) => Array.from({ length: count }, () => [seconds, 'find']).flat();
