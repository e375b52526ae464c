const EventEmitter = require('phaser/src/events/EventEmitter');
const { RESIZE } = require('phaser/src/scale/events');

/** Phaser's `Scale.NONE` alone. src/scenes/Stage.ts decides the size, and this tells the renderer and the cameras. */
module.exports = class ScaleManager extends EventEmitter {
  constructor(game, { width, height }) {
    super();
    Object.assign(this, { game, width, height });
  }

  get baseSize() {
    return { width: this.width, height: this.height };
  }

  preBoot() {}

  resize(width, height) {
    const before = this.baseSize;
    const size = { width, height };
    Object.assign(this, size);
    Object.assign(this.game.canvas, size);
    // The game's, the canvas's and the displayed size, which differ only in the other modes.
    this.emit(RESIZE, size, size, size, before.width, before.height);
  }
};
