// Runs in the page, with canvasText.js. Lists text that is clipped or overlaps, small targets, scrolling, and a board out of view.
(() => {
  const SLACK = 1;
  const faults = [];
  const root =
    [...document.querySelectorAll('dialog')].at(-1) ?? document.querySelector('main:not([hidden])');
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  // Zoom or a large font leaves less room than the smallest phone has. Then a page may scroll, and a HUD may shrink.
  const fontScale = parseFloat(getComputedStyle(document.documentElement).fontSize) / 15;
  const isCramped =
    Math.min(innerWidth, innerHeight) < 320 * fontScale ||
    Math.max(innerWidth, innerHeight) < 568 * fontScale;
  const PANES = isCramped
    ? '.body, .land, .snapshots, .scroller, .thumbs, .review'
    : '.body, .land, .snapshots, .scroller';
  const leastTarget = isCramped && root.matches('.hud') ? 30 : 44;
  const canScroll = (element, axis) => isCramped && getComputedStyle(element)[`overflow${axis}`] === 'auto';
  const across = (inner, outer) => inner.left >= outer.left - SLACK && inner.right <= outer.right + SLACK;
  const down = (inner, outer) => inner.top >= outer.top - SLACK && inner.bottom <= outer.bottom + SLACK;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest('.unseen, .notices, textarea') &&
    getComputedStyle(element.closest('h1, dt') ?? element).clipPath === 'none';

  /** Inside every box round it, except that a dialog's body may scroll up and down. The results' may not. */
  function fits(box, element) {
    const land = element.closest('.chapter')?.getBoundingClientRect();
    // A map scrolls, so what is on it has only to stay within its chapter.
    if (land) return across(box, land) && down(box, land);
    let [scrolls, pans] = [false, false];
    for (let parent = element; parent; parent = parent.parentElement) {
      if (getComputedStyle(parent).display === 'contents') continue;
      const outer = parent.getBoundingClientRect();
      if (!scrolls && (parent.matches('dialog:not(.results) .body, .scroller') || canScroll(parent, 'Y'))) {
        // Nothing scrolls to what lies above its start.
        if (box.top < outer.top - parent.scrollTop - SLACK || outer.height < 30) return false;
        scrolls = true;
      }
      pans ||= parent.matches('.table') && canScroll(parent, 'X');
      pans ||= parent.matches('.sideways') && getComputedStyle(parent).overflowX === 'auto';
      if (
        !parent.matches(
          'button, td, th, .stats > div, .card, .daily-bar, .lead, .form, .content, .sheet, .body, .table',
        )
      )
        continue;
      const mayOverhang = scrolls || (isCramped && parent.matches('.content'));
      if (!(pans || across(box, outer)) || !(mayOverhang || down(box, outer))) return false;
    }
    return (pans || across(box, screen)) && (scrolls || down(box, screen));
  }

  const lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const element = node.parentElement;
    if (!node.data.trim() || !isShown(element)) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const { x, y, width, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      const box = { left: x, right: x + width, top: y + height * 0.2, bottom: y + height * 0.8 };
      if (!fits(box, element)) faults.push(`clipped: ${node.data}`);
      lines.push({ box, words: node.data, element, pane: element.closest(PANES) });
    }
  }
  const coversAll = matchMedia(
    '(width < 20em), (height < 18.75em), (width < 33em) and (height < 28em)',
  ).matches;
  const showsBoard = root.matches(coversAll ? '.hud' : '.hud, .results');
  const controls = [...root.querySelectorAll('button, input')].filter(isShown);
  const { areas = [] } = showsBoard ? window.pentarcade.snapshot() : {};
  const boards = areas.map(({ x, y, width, height }) => new DOMRect(x, y, width, height));

  lines.forEach((line, index) => {
    for (const other of lines.slice(0, index)) {
      if (other.pane === line.pane && overlap(line.box, other.box))
        faults.push(`overlap: ${line.words} / ${other.words}`);
    }
    if (!line.element.matches('.prompt') && boards.some((board) => overlap(line.box, board)))
      faults.push(`on the board: ${line.words}`);
  });
  const sheet = root.querySelector('.sheet')?.getBoundingClientRect();
  const painted = showsBoard ? (window.canvasText?.() ?? []) : [];
  painted.forEach(({ words, box, isCut }, index) => {
    if (isCut || (sheet && overlap(box, sheet))) faults.push(`clipped on the canvas: ${words}`);
    const buttons = controls.map((each) => ({ words: 'a button', box: each.getBoundingClientRect() }));
    const inView = sheet ? [] : [...lines, ...buttons];
    for (const other of [...painted.slice(0, index), ...inView])
      if (overlap(box, other.box)) faults.push(`overlap on the canvas: ${words} / ${other.words}`);
  });
  if (sheet && boards.some((board) => overlap(board, sheet))) faults.push('the results cover the board');
  for (const control of controls) {
    const box = control.getBoundingClientRect();
    const name = control.ariaLabel ?? control.textContent.trim();
    if (Math.min(box.width, box.height) < leastTarget - 0.5) faults.push(`under ${leastTarget} px: ${name}`);
    if (!fits(box, control.parentElement)) faults.push(`out of place: ${name}`);
    const pane = control.closest(PANES);
    const under = lines.filter(
      (line) => !control.contains(line.element) && line.pane === pane && overlap(line.box, box),
    );
    if (under.length > 0 || boards.some((board) => overlap(box, board)))
      faults.push(`covers something: ${name}`);
  }
  if (!boards.every((board) => across(board, screen) && down(board, screen)))
    faults.push('the board is out of view');
  if (
    !root.matches('dialog') &&
    ((root.scrollHeight > root.clientHeight + SLACK && !canScroll(root, 'Y')) ||
      root.scrollWidth > root.clientWidth + SLACK)
  )
    faults.push('the page overflows');
  return faults;
})();
