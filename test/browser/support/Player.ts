import { setTimeout as sleep } from 'node:timers/promises';

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
/** With no GPU, animation is much of a test's cost, so a test that is not about the board goes without it. */
export const CALM = { ...DESKTOP, reducedMotion: 'reduce' };
export const SMALL = { viewport: { width: 640, height: 360 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

const ARROWS = { up: 'ArrowUp', left: 'ArrowLeft', down: 'ArrowDown', right: 'ArrowRight' };

/** A little more than the game takes for a double press. */
const DELIBERATE = { milliseconds: 520, pixels: 50 };

/** Someone at one page, with real keys, clicks and touches. */
export class Player {
  /** Page errors, failed requests and requests to another origin. Any that is left fails the test. */
  faults = [];

  constructor(page, address, touch = false) {
    Object.assign(this, { page, address, touch });
    page.setDefaultTimeout(20000);
    page.on('pageerror', (error) => this.faults.push(error.stack ?? String(error)));
    page.on('console', (message) => {
      if (message.type() === 'error' && !message.text().startsWith('Failed to load'))
        this.faults.push(message.text());
    });
    page.on(
      'response',
      (response) => response.status() >= 400 && this.faults.push(`${response.status()} ${response.url()}`),
    );
    page.on('requestfailed', (request) => {
      // Leaving a page cancels what it was fetching.
      if (request.failure().errorText !== 'net::ERR_ABORTED') this.faults.push(`failed ${request.url()}`);
    });
    page.on('request', (request) => {
      const { origin, protocol } = new URL(request.url());
      if (protocol.startsWith('http') && origin !== new URL(address).origin)
        this.faults.push(`outside ${request.url()}`);
    });
  }

  async open(route = '', screen = undefined) {
    await this.page.goto(`${this.address}#/${route}`);
    return screen ? this.sees(screen) : this.until((now) => now.screen !== 'loading');
  }

  async reload(screen) {
    await this.page.reload();
    return this.sees(screen);
  }

  snapshot() {
    return this.page.evaluate('window.pentarcade?.snapshot() ?? { screen: "loading" }');
  }

  /** Polls from outside the page, so that it also works while the page's clock is held. */
  async until(isReady, milliseconds = 15000) {
    const deadline = Date.now() + milliseconds;
    for (let wait = 20; ; wait = Math.min(wait * 1.5, 120)) {
      const now = await this.snapshot();
      if (await isReady(now)) return now;
      if (Date.now() > deadline)
        throw new Error(`Never saw ${isReady}, but ${JSON.stringify(now)} ${this.faults}`);
      await sleep(wait);
    }
  }

  /** Results that came by themselves take no press at first, so that is waited out too. */
  sees(screen) {
    const isReady = async (now) =>
      now.screen === screen && (screen !== 'results' || (await this.page.locator('.settling').count()) === 0);
    return this.until(Object.assign(isReady, { toString: () => screen }));
  }

  /** The top dialog, or else the page. */
  async front() {
    const dialogs = this.page.locator('dialog');
    return (await dialogs.count()) > 0 ? dialogs.last() : this.page.locator('body');
  }

  async press(name) {
    const dialog = this.page.locator('dialog:last-of-type, body:not(:has(dialog))');
    const button = dialog.getByRole('button', { name }).first();
    await this.click(button);
  }

  async click(control) {
    const place = cellCentre(await control.boundingBox(), 1, 0);
    await this.deliberately({ kind: 'button', place }, () => (this.touch ? control.tap() : control.click()));
  }

  key(key) {
    const press = () => this.page.keyboard.press(ARROWS[key] ?? key);
    return this.deliberately({ kind: key === 'Enter' || key === ' ' ? key : 'steering' }, press);
  }

  /** A key of another layout than Playwright's own, which is QWERTY. */
  async keyAt(key, code, { ctrl = false } = {}) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    for (const type of ['keyDown', 'keyUp'])
      await this.devtools.send('Input.dispatchKeyEvent', { type, key, code, modifiers: ctrl ? 2 : 0 });
  }

  tap({ x, y }, kind = 'board') {
    const press = () => (this.touch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
    return this.deliberately({ kind, place: { x, y } }, press);
  }

  /** Leaves the pause that a person would, where a press could otherwise be the second half of the last. */
  async deliberately({ kind, place }, press) {
    const { last } = this;
    const isNear =
      place && last?.place && Math.hypot(place.x - last.place.x, place.y - last.place.y) < DELIBERATE.pixels;
    const couldDouble = place
      ? isNear && [kind, last.kind].includes('button')
      : kind === last?.kind && kind !== 'steering';
    if (couldDouble) await sleep(last.time + DELIBERATE.milliseconds - Date.now());
    await press();
    this.last = { kind, place, time: Date.now() };
  }

  /** With the page's clock installed. In steps, since the game does not count a long time between two frames. */
  async pass(milliseconds) {
    for (let left = milliseconds; left > 0; left -= 450)
      await this.page.clock.fastForward(Math.min(left, 450));
  }

  /** With the page's clock installed. A script or sheet that the browser is reading takes real time, so it goes first. */
  async windSecond() {
    const isReading = `document.querySelector('script[src]:not([defer])') !== null ||
      [...document.querySelectorAll('link[rel=stylesheet]')].some((link) => !link.sheet)`;
    await this.until(async () => !(await this.page.evaluate(isReading)));
    await this.page.clock.fastForward(1000);
  }

  /** Each finger is a list of points, all of one length. */
  async fingers(...paths) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    for (let step = 0; step < paths[0].length; step++) {
      const touchPoints = paths.map((points, id) => ({ ...points[step], id }));
      await this.devtools.send('Input.dispatchTouchEvent', {
        type: step ? 'touchMove' : 'touchStart',
        touchPoints,
      });
    }
    await this.devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  async swipe(direction, length = 80, from = undefined) {
    const start = from ?? cellCentre((await this.snapshot()).areas[0], 1, 0);
    const [x, y] = { up: [0, -1], left: [-1, 0], down: [0, 1], right: [1, 0] }[direction];
    await this.fingers(
      [0, 0.5, 1].map((part) => ({ x: start.x + x * length * part, y: start.y + y * length * part })),
    );
  }

  /** A swipe on a phone, and an arrow key elsewhere. */
  steer(direction) {
    return this.touch ? this.swipe(direction) : this.key(direction);
  }

  /** Every record in IndexedDB, by key. */
  stored() {
    return this.page.evaluate(`(${withRecords})((store, done) => {
      const [keys, values] = [store.getAllKeys(), store.getAll()];
      values.onsuccess = () => done(Object.fromEntries(keys.result.map((key, index) => [key, values.result[index]])));
    })`);
  }

  store(records) {
    return this.page.evaluate(`(${withRecords})((store, done) => {
      for (const [key, value] of Object.entries(${JSON.stringify(records)})) store.put(value, key);
      store.transaction.oncomplete = () => done();
    })`);
  }
}

const withRecords = `(use) => new Promise((resolve) => {
  const opening = indexedDB.open('pentarcade');
  opening.onsuccess = () => use(opening.result.transaction('records', 'readwrite').objectStore('records'), (value) => {
    opening.result.close();
    resolve(value);
  });
})`;

export function cellCentre(area, columns, cell, rows = columns) {
  return {
    x: area.x + (((cell % columns) + 0.5) * area.width) / columns,
    y: area.y + ((Math.floor(cell / columns) + 0.5) * area.height) / rows,
  };
}
