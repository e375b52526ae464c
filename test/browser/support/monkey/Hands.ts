const NAMED = {
  up: ['ArrowUp', 38],
  left: ['ArrowLeft', 37],
  down: ['ArrowDown', 40],
  right: ['ArrowRight', 39],
  Enter: ['Enter', 13, '\r'],
  Space: [' ', 32, ' '],
  Backspace: ['Backspace', 8],
  Escape: ['Escape', 27],
  Tab: ['Tab', 9],
  PageUp: ['PageUp', 33],
  PageDown: ['PageDown', 34],
  End: ['End', 35],
  Home: ['Home', 36],
  Shift: ['Shift', 16],
};

/** Real input, straight through the DevTools protocol: several times quicker than waiting for each event in turn. */
export class Hands {
  constructor(devtools) {
    this.devtools = devtools;
  }

  async evaluate(expression) {
    const options = { expression, awaitPromise: true, returnByValue: true };
    const { result, exceptionDetails } = await this.devtools.send('Runtime.evaluate', options);
    if (exceptionDetails) throw new Error(exceptionDetails.exception.description);
    return result.value;
  }

  /** Each is a character or a name. A key that is held `repeats`. */
  async keys(names, repeats = 0, modifiers = 0) {
    const events = [...names].flatMap((name) => {
      const [key, windowsVirtualKeyCode, text] = NAMED[name] ?? [name, 0, name];
      const code = NAMED[name] ? key : `Key${name.toUpperCase()}`;
      const event = { key, code, windowsVirtualKeyCode, modifiers };
      const down = { ...event, ...(text && !modifiers ? { type: 'keyDown', text } : { type: 'rawKeyDown' }) };
      return [down, ...Array(repeats).fill({ ...down, autoRepeat: true }), { ...event, type: 'keyUp' }];
    });
    await this.send('Input.dispatchKeyEvent', events);
  }

  async click({ x, y }, clickCount = 1) {
    const events = ['mousePressed', 'mouseReleased'].map((type) => ({
      type,
      x,
      y,
      button: 'left',
      clickCount,
    }));
    await this.send('Input.dispatchMouseEvent', events);
  }

  async drag(points) {
    const mouse = (type, point) => ({ type, ...point, button: 'left', buttons: 1, clickCount: 1 });
    await this.send('Input.dispatchMouseEvent', [
      ...points.map((point, step) => mouse(step ? 'mouseMoved' : 'mousePressed', point)),
      { ...mouse('mouseReleased', points.at(-1)), buttons: 0 },
    ]);
  }

  /** Each finger is a list of points, all of one length. */
  async fingers(...paths) {
    const moves = paths[0].map((_, step) => ({
      type: step ? 'touchMove' : 'touchStart',
      touchPoints: paths.map((points, id) => ({ ...points[step], id })),
    }));
    await this.send('Input.dispatchTouchEvent', [...moves, { type: 'touchEnd', touchPoints: [] }]);
  }

  /** Each lands before the last has lifted. */
  async thumbs(places) {
    const touch = (type, index) => ({ type, touchPoints: [{ ...places[index], id: index % 2 }] });
    const overlapping = places.flatMap((_, index) => [
      touch('touchStart', index),
      ...(index ? [touch('touchEnd', index - 1)] : []),
    ]);
    await this.send('Input.dispatchTouchEvent', [...overlapping, { type: 'touchEnd', touchPoints: [] }]);
  }

  send(method, events) {
    return Promise.all(events.map((event) => this.devtools.send(method, event)));
  }
}
