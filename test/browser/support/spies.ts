// Scripts for `addInitScript`. They are text, because the test runner's compiler adds helpers to functions.

/** Catches the Phaser game as it is built, as `window.phaserGame`, since the page itself offers no way to it. */
export const SPY_ON_PHASER = `Object.defineProperty(Object.prototype, 'removeCanvas', {
  configurable: true,
  set(value) {
    delete Object.prototype.removeCanvas;
    this.removeCanvas = value;
    window.phaserGame = this;
  },
});`;

/** `window.audio` holds the page's context, and how many sampled sounds have started and are still playing. */
export const SPY_ON_AUDIO = `window.audio = { started: 0, playing: new Set() };
window.AudioContext = class extends AudioContext {
  constructor(options) {
    super(options);
    audio.context = this;
  }
};
const { start, stop } = AudioBufferSourceNode.prototype;
AudioBufferSourceNode.prototype.start = function (...times) {
  audio.started++;
  audio.playing.add(this);
  this.addEventListener('ended', () => audio.playing.delete(this));
  start.apply(this, times);
};
AudioBufferSourceNode.prototype.stop = function (...times) {
  audio.playing.delete(this);
  stop.apply(this, times);
};`;

/** A standard gamepad, which `padPress(index)` presses and lets go. */
export const FAKE_GAMEPAD = `{
  const pad = { buttons: Array.from({ length: 17 }, () => ({ pressed: false })), axes: [0, 0, 0, 0] };
  let polled;
  navigator.getGamepads = () => {
    polled?.();
    return [null, pad];
  };
  window.padPress = async (index) => {
    for (const pressed of [true, false]) {
      pad.buttons[index].pressed = pressed;
      await new Promise((resolve) => (polled = resolve));
    }
  };
}`;

/** With `SPY_ON_PHASER`: the names of the pieces of art that the game's scene now holds and has not hidden. */
export function drawn({ page }) {
  return page.evaluate(`phaserGame.scene.getScene('game').board.list
    .flatMap((child) => child.list ?? child)
    .filter((child) => child.visible)
    .map((child) => child.name)`);
}
