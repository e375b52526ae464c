import { Random } from '../../../../src/logic/core/Random';

/** As in `Presses`. Should they differ, the monkey only has to wait it out. */
const REACTION_MILLISECONDS = 700;

/**
 * Runs before the page's own scripts: it pins chance, lets the clocks jump, and notes each ending as the app
 * hands it to storage. What must outlive a reload, and be the same in a second tab, is in localStorage.
 */
export const pageScript = (seed) => `if (location.protocol === 'http:') {
  const kept = (name, usual) => JSON.parse(localStorage.getItem(name)) ?? usual;
  const keep = (name, value) => localStorage.setItem(name, JSON.stringify(value));
  const next = (state) => (Math.imul(state, 1664525) + 1013904223) >>> 0;
  const first = ${Random.stream(seed, 'page').below(2 ** 30)};
  crypto.getRandomValues = (bytes) => {
    let state = kept('chance', first);
    bytes.forEach((_, index) => (bytes[index] = (state = next(state)) >>> 24));
    keep('chance', state);
    return bytes;
  };
  let scatter = first;
  Math.random = () => (scatter = next(scatter)) / 2 ** 32;

  // Timers keep to real time, so that a jump cannot pass for storage that never answers.
  const ahead = { play: 0, hands: 0, date: kept('date', 0) };
  const [date, now, frame] = [Date.now, performance.now.bind(performance), requestAnimationFrame];
  Date.now = () => date() + ahead.date;
  performance.now = () => now() + ahead.play;
  const stampOf = Object.getOwnPropertyDescriptor(Event.prototype, 'timeStamp').get;
  Object.defineProperty(Event.prototype, 'timeStamp', { get() { return stampOf.call(this) + ahead.hands; } });
  const waiting = new Map();
  const runFrame = (id, time) => {
    const run = waiting.get(id);
    if (waiting.delete(id)) run(time + ahead.play);
  };
  window.requestAnimationFrame = (run) => {
    const id = frame((time) => runFrame(id, time));
    waiting.set(id, run);
    return id;
  };
  window.cancelAnimationFrame = (id) => void waiting.delete(id);

  // But while a request is held up, the seconds that a download waits for it go quickly.
  const [every, after] = [setInterval, setTimeout];
  const [reactions, cancel] = [new Map(), clearTimeout];
  window.setTimeout = (run, wait) => {
    if (wait !== ${REACTION_MILLISECONDS}) return after(run, wait >= 15_000 && kept('stalling', false) ? wait / 16 : wait);
    const react = () => reactions.delete(id) && run();
    const id = after(react, wait);
    reactions.set(id, react);
    return id;
  };
  window.clearTimeout = (id) => (reactions.delete(id), cancel(id));
  window.setInterval = (run, wait) => every(run, wait === 1000 && kept('stalling', false) ? 60 : wait);

  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, value) {
    if (key.includes('/ending/')) keep('endings', [...kept('endings', []), JSON.parse(value).data]);
    setItem.call(this, key, value);
  };

  const { writeText } = Clipboard.prototype;
  Clipboard.prototype.writeText = function (text) {
    monkey.copied = text;
    return writeText.call(this, text);
  };

  /** A snapshot does not tell a try or a race from any other game, nor the editor from any other set-up. */
  const partOf = ({ screen }) => {
    if (screen === 'review') return 'review';
    if (document.querySelector('.hud .lead .lucide-arrow-left')) return 'trial';
    if (document.querySelector('.maze-editor')) return 'editor';
    return /[?&]race=/.test(location.hash) ? 'race' : undefined;
  };
  const front = () => [...document.querySelectorAll('dialog')].at(-1) ?? document.body;
  const usable = (selector) =>
    [...front().querySelectorAll(selector)].filter(
      (each) => each.checkVisibility() && each.ariaDisabled !== 'true' && !each.closest('.unseen'),
    );
  window.monkey = {
    /** Time passes in frames of the given length. The game counts none that is over half a second. */
    async jump(play, calendar, step, beforeFrame) {
      keep('date', (ahead.date += calendar));
      for (let left = play; left > 0; left -= step) {
        if (beforeFrame?.() === false) break;
        ahead.play += Math.min(left, step);
        for (const id of [...waiting.keys()]) runFrame(id, now());
        await undefined;
      }
      return new Promise((resolve) => frame(() => resolve()));
    },
    /** Steers the maze's hero to the nearest coin, cell by cell. From outside, each cell would cost a real frame. */
    gather: (play) =>
      monkey.jump(play, play, 150, () => {
        const { screen, outcome, board } = pentarcade.snapshot();
        if (screen !== 'playing' || outcome) return false;
        const y = board.findIndex((row) => row.includes('P'));
        const ways = y < 0 ? [] : [[board[y].indexOf('P'), y]];
        const seen = new Set();
        for (const [x, y, key] of ways) {
          if ('BK'.includes(board[y]?.[x] ?? 'B') || seen.size === seen.add(x + ' ' + y).size) continue;
          if (board[y][x] === 'C') {
            for (const type of ['keydown', 'keyup'])
              document.querySelector('.board').dispatchEvent(new KeyboardEvent(type, { key, code: key, bubbles: true }));
            break;
          }
          ways.push([x - 1, y, key ?? 'ArrowLeft'], [x + 1, y, key ?? 'ArrowRight']);
          ways.push([x, y - 1, key ?? 'ArrowUp'], [x, y + 1, key ?? 'ArrowDown']);
        }
      }),
    /** Ends the wait in which a screen that has come by itself takes no press. */
    settle: () => [...reactions.values()].forEach((react) => react()),
    /** So that the next press is not the second half of the last. */
    breathe: () => void (ahead.hands += 1000),
    look() {
      monkey.breathe();
      const endings = kept('endings', []);
      localStorage.removeItem('endings');
      const snapshot = window.pentarcade?.snapshot() ?? { screen: 'loading' };
      const canvas = document.querySelector('.maze-canvas .cells')?.getBoundingClientRect().toJSON();
      return {
        ...snapshot,
        ...(canvas && { areas: [canvas] }),
        part: partOf(snapshot),
        endings,
        dialog: front().matches('dialog') ? front().classList[0] : undefined,
        covered: !document.getElementById('loading')?.hidden,
        settling: document.body?.matches('.settling'),
        buttons: usable('button').length,
        language: document.documentElement.lang,
      };
    },
    enterOnBoard() {
      monkey.breathe();
      const enter = new KeyboardEvent('keydown', { key: 'Enter', bubbles: true });
      const board = document.querySelector('.board');
      if (front() === document.body) board?.dispatchEvent(enter);
      return Boolean(board);
    },
    boxOf(selector, fraction) {
      const all = usable(selector);
      return all[Math.floor(fraction * all.length)]?.getBoundingClientRect().toJSON();
    },
    /** Scrolls to one of the controls that fit, and gives its middle. */
    aim(selector, fraction) {
      const all = usable(selector);
      const control = all[Math.floor(fraction * all.length)];
      if (!control) return undefined;
      monkey.breathe();
      // In place of waiting for a dialog to arrive.
      for (const animation of front().getAnimations({ subtree: true }))
        if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
      control.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      const { x, y, width, height } = control.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2, label: control.ariaLabel ?? control.textContent.trim() };
    },
  };
}`;
