// For `addInitScript`. Follows lettering from texture to texture, so that `canvasText()` can list what is on the stage.
// With `window.hidesLettering`, it is followed but not painted, which leaves its ground to be seen.
(() => {
  const context = CanvasRenderingContext2D.prototype;
  const written = new WeakMap();
  const on = (canvas) => written.get(canvas) ?? [];
  const before = (name, note) => {
    const paint = context[name];
    context[name] = function (...what) {
      if (note(this, ...what) !== 'skip') paint.apply(this, what);
    };
  };

  function moved({ left, top, right, bottom }, matrix) {
    const corners = [left, right].flatMap((x) => [top, bottom].map((y) => matrix.transformPoint({ x, y })));
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
  }

  function add(target, line, matrix) {
    const { canvas, globalAlpha } = target;
    const box = moved(line.box, matrix);
    const isCut =
      box.left < -1 || box.top < -1 || box.right > canvas.width + 1 || box.bottom > canvas.height + 1;
    const size = line.size * Math.hypot(matrix.c, matrix.d);
    // The same words in nearly the same place are a shadow and its face, and the later one is on top.
    const isUnder = (other) =>
      other.words === line.words &&
      Math.hypot(other.box.left - box.left, other.box.top - box.top) < size * 0.3;
    const lettering = { ...line, box, size, isCut: line.isCut || isCut, opacity: line.opacity * globalAlpha };
    written.set(canvas, [...on(canvas).filter((other) => !isUnder(other)), lettering]);
  }

  let outline;
  before('strokeText', ({ strokeStyle }) => void (outline = strokeStyle));
  before('fillText', (target, words, x, y) => {
    const ink = target.measureText(words);
    const box = {
      left: x - ink.actualBoundingBoxLeft,
      right: x + ink.actualBoundingBoxRight,
      top: y - ink.actualBoundingBoxAscent,
      bottom: y + ink.actualBoundingBoxDescent,
    };
    const size = Number(/([\d.]+)px/.exec(target.font)[1]);
    add(target, { words, box, size, colour: target.fillStyle, outline, opacity: 1 }, target.getTransform());
    outline = undefined;
    return window.hidesLettering && 'skip';
  });
  before('clearRect', (target, x, y, width, height) => {
    const area = moved({ left: x, top: y, right: x + width, bottom: y + height }, target.getTransform());
    const isIn = ({ box }) =>
      box.right > area.left && box.left < area.right && box.bottom > area.top && box.top < area.bottom;
    const isAll =
      area.right - area.left >= target.canvas.width && area.bottom - area.top >= target.canvas.height;
    written.set(target.canvas, isAll ? [] : on(target.canvas).filter((line) => !isIn(line)));
  });
  before('drawImage', (target, image, ...numbers) => {
    if (on(image).length === 0) return;
    const whole = [0, 0, image.width, image.height];
    const [fromX, fromY, fromWidth, fromHeight, x, y, width = fromWidth, height = fromHeight] =
      numbers.length === 8 ? numbers : [...whole, ...numbers];
    const matrix = target
      .getTransform()
      .translate(x, y)
      .scale(width / fromWidth, height / fromHeight)
      .translate(-fromX, -fromY);
    for (const line of on(image)) add(target, line, matrix);
  });

  function onPage(canvas) {
    const { x, y, width } = canvas.getBoundingClientRect();
    const scale = width / canvas.width;
    const toPage = new DOMMatrix().translate(x, y).scale(scale);
    return on(canvas)
      .filter(({ opacity }) => opacity > 0.05)
      .map((line) => ({ ...line, box: moved(line.box, toPage), size: line.size * scale }));
  }

  window.canvasText = () =>
    [...document.querySelectorAll('#stage canvas')]
      .filter((canvas) => canvas.checkVisibility({ visibilityProperty: true }))
      .flatMap(onPage);
})();
