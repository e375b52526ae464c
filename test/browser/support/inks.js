// Runs in the page. Lists each line of text in view, with its box and its colour as red, green, blue and alpha.
(() => {
  const root =
    [...document.querySelectorAll('dialog')].at(-1) ?? document.querySelector('main:not([hidden])');
  const swatch = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  const channels = (colour, opacity = 1) => {
    swatch.reset();
    swatch.fillStyle = colour;
    swatch.fillRect(0, 0, 1, 1);
    const [red, green, blue, alpha] = swatch.getImageData(0, 0, 1, 1).data;
    return [red, green, blue, (alpha / 255) * opacity];
  };
  const upFrom = (element) => (element ? [element, ...upFrom(element.parentElement)] : []);
  // WCAG's large text: 24 px, or 14 pt in bold, which all of ours is.
  const isLarge = (size) => size >= 18.66;

  const inks = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const element = node.parentElement;
    if (!node.data.trim() || !element.checkVisibility({ visibilityProperty: true })) continue;
    if (element.closest('.unseen, textarea, [aria-disabled]')) continue;
    const styles = upFrom(element).map((each) => getComputedStyle(each));
    if (styles.some(({ clipPath }) => clipPath === 'inset(50%)')) continue;
    const opacity = styles.reduce((product, style) => product * style.opacity, 1);
    const panes = upFrom(element).filter((_, index) => styles[index].overflowY === 'auto');
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const { left, right, y, height } of range.getClientRects()) {
      const box = { left, right, top: y + height * 0.25, bottom: y + height * 0.75 };
      const isScrolledAway = (pane) => {
        const { top, bottom } = pane.getBoundingClientRect();
        return box.top < top || box.bottom > bottom;
      };
      if (panes.some(isScrolledAway)) continue;
      // A map passes under its header and its buttons.
      const covers = element.closest('.land') ? [...root.querySelectorAll('.header, .actions')] : [];
      const isUnder = (cover) => box.bottom > cover.top - 20 && box.top < cover.bottom + 20;
      if (covers.some((cover) => isUnder(cover.getBoundingClientRect()))) continue;
      const { color, fontSize } = styles[0];
      inks.push({
        words: node.data,
        box,
        ink: channels(color, opacity),
        isLarge: isLarge(parseFloat(fontSize)),
      });
    }
  }
  for (const { words, box, colour, outline, opacity, size } of root.matches('.hud, .results')
    ? window.canvasText()
    : [])
    inks.push({
      words,
      box,
      ink: channels(colour, opacity),
      ground: outline && channels(outline),
      isLarge: isLarge(size),
    });
  return inks;
})();
