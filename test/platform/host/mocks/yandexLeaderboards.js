const PERIOD = 300_000;
const TIMED = /^(taquin|trigame(Easy|Medium|Hard))/;
const refusal = (fields) => Object.assign(new Error(fields.message), fields);
const isWithin = (value, most) => Number.isInteger(value) && value >= 1 && value <= most;

/**
 * The SDK's members for leaderboards and for signing in. A test sets these fields of `mock`:
 * - `boards`: by name, rows of `{ id, name, score }`, or null for one that was never made. The player's id is 'player'.
 * - `boardTrouble`: by method, 'rejects' or 'hangs'. `mock.answerLate()` then lets the calls that hang go on.
 * - `declines`, for a player who closes the sign-in dialog, and `unavailable`, for `isAvailableMethod`.
 * `mock.boardCalls` lists the calls, and `mock.press(action)` stands for a press where there is no page.
 */
export function yandexLeaderboards(mock) {
  const available = new Set();
  const hanging = [];
  let isPressed = false;
  mock.boards ??= {};
  mock.boardCalls = [];
  mock.answerLate = () => hanging.splice(0).forEach((goOn) => goOn());
  mock.press = (action) => {
    isPressed = true;
    const result = action();
    isPressed = false;
    return result;
  };
  globalThis.addEventListener?.(
    'click',
    () => {
      isPressed = true;
      setTimeout(() => (isPressed = false));
    },
    true,
  );

  const insist = (isRight, fault) => isRight || mock.faults.push(fault);
  function insistOnPlayer(method) {
    insist(mock.signedIn, `${method} for a guest`);
    insist(available.has(`leaderboards.${method}`), `${method} without isAvailableMethod`);
  }
  /** Resolves to the board's entries, in their order. */
  async function reach(method, name, most, period = PERIOD) {
    mock.use(method);
    mock.boardCalls.push(`${method} ${name}`);
    mock.limit(method, most, period);
    insist(/^[a-zA-Z0-9]{1,100}$/.test(name), `a bad name, ${name}`);
    const trouble = mock.boardTrouble?.[method];
    if (trouble === 'hangs') await new Promise((goOn) => hanging.push(goOn));
    if (trouble === 'rejects') throw refusal({ httpStatus: 500, message: 'Server error' });
    if (mock.boards[name] === null) throw refusal({ httpStatus: 404, message: 'Not found' });
    return (mock.boards[name] ?? [])
      .toSorted((a, b) => (TIMED.test(name) ? a.score - b.score : b.score - a.score))
      .map(({ id, name: publicName, score }, index) => ({
        rank: index + 1,
        score,
        player: {
          uniqueID: id,
          publicName,
          getAvatarSrc: () => insist(false, 'an avatar from another host'),
        },
      }));
  }
  const isPlayer = ({ player }) => player.uniqueID === 'player';

  const leaderboards = {
    /** It keeps the latest score, not the best, which is the worst that Yandex might do. */
    async setScore(name, score) {
      insistOnPlayer('setScore');
      insist(Number.isSafeInteger(score) && score >= 0, `a bad score, ${score}`);
      await reach('setScore', name, 1, 1001);
      const others = (mock.boards[name] ?? []).filter(({ id }) => id !== 'player');
      mock.boards[name] = [...others, { id: 'player', name: 'Vera P.', score }];
    },
    async getPlayerEntry(name) {
      insistOnPlayer('getPlayerEntry');
      const entry = (await reach('getPlayerEntry', name, 60)).find(isPlayer);
      if (!entry) throw refusal({ code: 'LEADERBOARD_PLAYER_NOT_PRESENT', message: 'Not present' });
      return entry;
    },
    /** Its two ranges may overlap. */
    async getEntries(name, { quantityTop = 5, quantityAround = 5, includeUser = false } = {}) {
      insist(isWithin(quantityTop, 20), `a bad quantityTop, ${quantityTop}`);
      insist(isWithin(quantityAround, 10), `a bad quantityAround, ${quantityAround}`);
      insist(mock.signedIn || !includeUser, 'includeUser for a guest');
      const all = await reach('getEntries', name, 20);
      const userRank = includeUser ? all.findIndex(isPlayer) + 1 : 0;
      const around = all.filter(({ rank }) => userRank && Math.abs(rank - userRank) <= quantityAround);
      return { entries: [...all.slice(0, quantityTop), ...around], userRank };
    },
  };
  return {
    leaderboards,
    getLeaderboards: async () => void insist(false, 'getLeaderboards is deprecated'),
    async isAvailableMethod(method) {
      mock.use('isAvailableMethod');
      mock.limit('isAvailableMethod', 20, PERIOD);
      if (mock.signedIn && !mock.unavailable) available.add(method);
      return available.has(method);
    },
    auth: {
      async openAuthDialog() {
        mock.use('openAuthDialog');
        mock.boardCalls.push('openAuthDialog');
        insist(isPressed, 'openAuthDialog without a press');
        if (mock.declines) throw refusal({ message: 'Closed' });
        mock.signedIn = true;
      },
    },
  };
}
