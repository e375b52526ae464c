// Runs in the page, in the game's own colours, and notes every filled shape. Forced colours take fills away,
// and `listForcedFaults` then lists what no longer shows.
(() => {
  const root =
    [...document.querySelectorAll('dialog')].at(-1) ?? document.querySelector('main:not([hidden])');
  const shown = (selector) =>
    [...root.querySelectorAll(selector)].filter(
      (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest('.unseen'),
    );
  const nameOf = (element) =>
    `${element.parentElement.className} > ${element.localName}.${element.getAttribute('class') ?? ''}`;
  // The system's highlight lets a little through.
  const isOpaque = (colour) => Number(colour.match(/[\d.]+/g)[3] ?? 1) > 0.75;
  const colourBehind = (element) => {
    const { backgroundColor } = getComputedStyle(element);
    return isOpaque(backgroundColor) ? backgroundColor : colourBehind(element.parentElement);
  };

  function standsOut([element, pseudo]) {
    const style = getComputedStyle(element, pseudo);
    const behind = colourBehind(pseudo ? element : element.parentElement);
    return (
      (style.appearance === 'auto' && element.matches('[type=range]')) ||
      style.backgroundImage !== 'none' ||
      (isOpaque(style.backgroundColor) && style.backgroundColor !== behind) ||
      (parseFloat(style.borderTopWidth) > 0 && style.borderTopColor !== behind) ||
      (style.outlineStyle !== 'none' && style.outlineColor !== behind)
    );
  }

  /** Every shape that has a fill of its own in the game's colours. A table's stripes are only decoration. */
  function shapes() {
    const isFilled = ([element, pseudo]) => {
      const { backgroundColor, backgroundImage } = getComputedStyle(element, pseudo);
      return backgroundColor !== 'rgba(0, 0, 0, 0)' || backgroundImage !== 'none';
    };
    return shown(':not(th, tr, .best, svg *)')
      .flatMap((element) => [[element], [element, '::after']])
      .filter(isFilled);
  }

  function faults(filledShapes) {
    const found = filledShapes
      .filter((shape) => shape[0].isConnected && !standsOut(shape))
      .map(([element]) => `unseen: ${nameOf(element)}`);
    const look = (element) => {
      const { color, borderTopStyle } = getComputedStyle(element);
      return `${color} ${colourBehind(element)} ${borderTopStyle}`;
    };
    for (const state of ['[aria-pressed=true]', '[aria-current]', '[aria-disabled]', '.done']) {
      for (const element of shown(state)) {
        const other = element.parentElement.querySelector(`:scope > ${element.localName}:not(${state})`);
        if (other && look(other) === look(element)) found.push(`no state: ${nameOf(element)}`);
      }
    }
    for (const element of shown('*')) {
      const writes = element.matches('svg') || [...element.childNodes].some((node) => node.data?.trim());
      if (writes && getComputedStyle(element).color === colourBehind(element))
        found.push(`unreadable: ${nameOf(element)}`);
    }
    // The canvas keeps the game's light colours, so it needs the game's dark ground.
    for (const room of shown('.board, .room')) {
      if (Math.max(...colourBehind(room).match(/\d+/g)) > 100) found.push(`pale ground: ${nameOf(room)}`);
    }
    return found;
  }

  const filled = shapes();
  window.listForcedFaults = () => faults(filled);
})();
