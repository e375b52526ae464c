/** For a part that the core builds and ticks, but that no game starts. Any other call to it throws. */
module.exports = class Idle {
  update() {}
  preRender() {}
  postRenderCanvas() {}
  reset() {}
};
