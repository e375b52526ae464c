// Bots that play whole games at a person's uneven pace, and with a person's mistakes.
import { Random } from '../../../src/logic/core/Random';
import { DIRECTIONS } from '../../../src/logic/geometry/direction';
import { quickSolve } from '../../../src/logic/taquin/solver';
import { foresee } from '../../../src/logic/trigame/gems/foresee';
import { mazePlayer } from '../../../tools/bench/mazePlayer';
import { playFallibly } from '../../../tools/bench/spotPlayers';
import { dealt, KITS } from '../../kits';
import { words } from '../anagram/dictionary';

/** Mostly a quick press, and now and then some seconds' thought. */
function press(session, random, move) {
  session.advance(8 + random.below(random.below(5) ? 50 : 400));
  session.play(move);
}

function spell(session, random, word) {
  for (const letter of word) {
    if (random.below(8) === 0) {
      press(session, random, { type: 'letter', letter: random.pick(session.rules.board[0]) });
      press(session, random, { type: 'takeBack' });
    }
    session.advance(8 + random.below(25));
    session.play({ type: 'letter', letter });
  }
  press(session, random, { type: 'submit' });
}

const PLAYERS = {
  anagram(session, random) {
    const { missing, board } = session.rules;
    session.advance(random.below(400));
    spell(session, random, (missing ? missing[0] : words.longestFamiliar(board[0])[0]) ?? '');
    session.play({ type: 'next' });
  },
  spot: (session, random) => playFallibly(session, random),
  trigame(session, random) {
    const { rules } = session;
    const best = rules.state.bag && foresee(rules, 2)?.direction;
    press(session, random, rules.isBlocked ? 'end' : (best ?? random.pick(DIRECTIONS)));
  },
  maze(session, random) {
    const player = mazePlayer(random, { errs: true });
    while (!session.rules.outcome) {
      const key = player(session.rules);
      if (key) session.play(key);
      session.advance(1);
    }
  },
  /** Two slides in vain to every two that count. */
  taquin(session, random) {
    const { tiles, columns } = session.rules.state;
    for (const tile of quickSolve(tiles, columns))
      for (let times = random.below(2) ? 3 : 1; times > 0; times--) press(session, random, tile);
  },
};

export function usualGame(id, mode, seed, parameters = KITS[id].setUps?.[mode] ?? {}) {
  const session = dealt(id, { mode, seed, parameters });
  const random = Random.stream(seed, 'usual');
  while (!session.rules.outcome) PLAYERS[id](session, random);
  return session;
}
