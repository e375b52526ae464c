// The monkey's random actions. Each returns a few words on what it did.
import { DIRECTIONS, STEP } from '../../../../src/logic/geometry/direction';
import { LANGUAGES } from '../../../../src/logic/core/languages';
import { GAMES } from '../games';
import { doublePress, heldKey, midnight, secondTab, stalledRequest } from './mishaps';

const KEYS = [
  ...[DIRECTIONS, DIRECTIONS, DIRECTIONS].flat(),
  ...['Enter', 'Enter', 'Space', 'Backspace', 'Tab', '+', '-', ...'aeistrwdhun'],
];
const NAMES = ['Mila', '<img src=x onerror=alert(1)>', 'مرحبا שלום', '👩‍👩‍👧😀', '=1+1', ' ', '999', '#.P'];
const SIZES = [
  [640, 360],
  [390, 844],
  [320, 480],
  [844, 390],
  [1024, 600],
  [500, 500],
];
const SECOND = 1000;
/** The DevTools protocol's bits for them. */
const [CONTROL, SHIFT] = [2, 8];

/** Mostly on the board, where there is one. */
function somewhere({ random, now, page }) {
  const onBoard = now.areas && random.below(4) > 0;
  return within(onBoard ? random.pick(now.areas) : page.viewportSize(), random);
}

function within({ x = 0, y = 0, width, height }, random) {
  return { x: x + random.fraction() * width, y: y + random.fraction() * height };
}

export async function resize(page, width, height) {
  // A window cannot be resized in full screen, nor while it is entering or leaving it.
  for (let tries = 1; ; tries++) {
    await page.evaluate('document.fullscreenElement && document.exitFullscreen().catch(() => {})');
    try {
      await page.setViewportSize({ width, height });
      break;
    } catch (error) {
      if (tries === 10 || !/fullscreen/.test(error.message)) throw error;
      await page.waitForTimeout(100);
    }
  }
}

/** The number says how often, against the others. */
export const ANTICS = {
  key: [
    34,
    async ({ random, hands }) => {
      const key = random.pick(KEYS);
      await hands.keys([key]);
      return key;
    },
  ],
  tap: [
    16,
    async (monkey) => {
      const { x, y } = somewhere(monkey);
      await (monkey.random.below(2) ? monkey.hands.fingers([{ x, y }]) : monkey.hands.click({ x, y }));
      return `${Math.round(x)},${Math.round(y)}`;
    },
  ],
  swipe: [
    5,
    async (monkey) => {
      const direction = monkey.random.pick(DIRECTIONS);
      const { x, y } = somewhere(monkey);
      await monkey.hands.fingers(
        [0, 60].map((by) => ({ x: x + STEP[direction].x * by, y: y + STEP[direction].y * by })),
      );
      return direction;
    },
  ],
  zoom: [
    1,
    async (monkey) => {
      const { x, y } = somewhere(monkey);
      const reaches = monkey.random.below(2) ? [10, 50] : [50, 10];
      await monkey.hands.fingers(...[-1, 1].map((side) => reaches.map((by) => ({ x, y: y + side * by }))));
    },
  ],
  button: [18, (monkey) => monkey.press('button, input[type=range]')],
  text: [
    2,
    async (monkey) => {
      if (await monkey.press('input:not([type=range]), textarea'))
        await monkey.page.keyboard.insertText(monkey.random.pick(NAMES));
    },
  ],
  resize: [
    2,
    async ({ random, page }) => {
      const [width, height] = random.pick(SIZES);
      await resize(page, width, height);
      return `${width}x${height}`;
    },
  ],
  pause: [4, ({ hands }) => hands.keys(['Escape'])],
  blur: [2, ({ hands }) => hands.evaluate('dispatchEvent(new Event("blur")), undefined')],
  language: [
    1,
    async (monkey) => {
      const language = monkey.random.pick(LANGUAGES);
      await monkey.openSettings();
      return monkey.press(`button[lang=${language}]`);
    },
  ],
  clock: [
    6,
    async (monkey) => {
      const seconds = monkey.random.pick([0.1, 1, 3, 10, 29, 100]);
      await monkey.jump(seconds * SECOND);
      return `${seconds} s`;
    },
  ],
  blocked: [1, (monkey) => monkey.jump(7 * SECOND, 7 * SECOND, 7 * SECOND)],
  midnight: [0.5, midnight],
  double: [8, (monkey) => doublePress(monkey, somewhere(monkey))],
  held: [4, (monkey) => heldKey(monkey, monkey.random.pick([...KEYS, 'Enter', 'Escape']))],
  thumbs: [4, (monkey) => monkey.hands.thumbs([1, 2, 3].map(() => somewhere(monkey)))],
  stall: [0.5, stalledRequest],
  tab: [0.5, secondTab],
  link: [
    1,
    async (monkey) => {
      const id = monkey.random.pick(Object.keys(GAMES));
      const route = monkey.random.pick(['', id, `${id}?seed=${monkey.random.below(3)}`, `${id}?mode=none`]);
      await monkey.follow(route);
      return route;
    },
  ],
  reload: [1, (monkey) => monkey.reload()],
};

/** What is worth doing only on one screen, where it joins the rest. */
export const LOCAL_ANTICS = {
  review: {
    transport: [40, (monkey) => monkey.press('.transport .knob, .speed, .scroller button')],
    scrub: [30, (monkey) => dragOver(monkey, '.scrubber, .exhibit')],
    seek: [
      15,
      async (monkey) => {
        const key = monkey.random.pick(['Home', 'End', 'PageUp', 'PageDown']);
        await monkey.hands.evaluate('document.querySelector(".scrubber input")?.focus()');
        await monkey.hands.keys([key]);
        return key;
      },
    ],
    try: [3, ({ hands }) => hands.keys(['t'])],
  },
  editor: {
    stroke: [50, (monkey) => dragOver(monkey, '.maze-canvas')],
    piece: [30, (monkey) => monkey.press('.palette button')],
    tool: [25, (monkey) => monkey.press('.toolbar button')],
    history: [12, ({ hands, random }) => hands.keys([random.pick(['z', 'z', 'y'])], 0, CONTROL)],
    line: [
      10,
      async ({ hands, random }) => {
        await hands.evaluate('document.querySelector(".maze-canvas")?.focus()');
        await hands.keys([random.pick(DIRECTIONS), random.pick(DIRECTIONS)], 2, SHIFT);
      },
    ],
    gallery: [5, (monkey) => monkey.press('.maze-editor > .actions button:first-child')],
  },
};

async function dragOver({ hands, random }, selector) {
  const box = await hands.evaluate(`monkey.boxOf(${JSON.stringify(selector)}, ${random.fraction()})`);
  if (!box) return 'not now';
  const path = [1, 2, 3].map(() => within(box, random));
  await (random.below(2) ? hands.fingers(path) : hands.drag(path));
  return path.map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`).join(' ');
}
