type Way = readonly [x: number, y: number];

const KEYS: Partial<Record<string, Way>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  PageUp: [0, -1],
  PageDown: [0, 1],
  Home: [0, -1],
  End: [0, 1],
  ' ': [0, 1],
};

function hasRoom(element: Element, [x, y]: Way): boolean {
  const style = getComputedStyle(element);
  const [overflow, step, place, room] =
    Math.abs(x) > Math.abs(y)
      ? [style.overflowX, x, element.scrollLeft, element.scrollWidth - element.clientWidth]
      : [style.overflowY, y, element.scrollTop, element.scrollHeight - element.clientHeight];
  return /auto|scroll/.test(overflow) && (step < 0 ? place >= 1 : place <= room - 1);
}

function contain(event: Event, way: Way): void {
  // A move in a game has been dealt with already, and measuring would force a layout in mid-move.
  if (event.defaultPrevented) return;
  const scrollsHere = event.composedPath().some((each) => each instanceof Element && hasRoom(each, way));
  if (!scrollsHere) event.preventDefault();
}

function belongsToControl({ key, target }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches('input[type=range]')) return key !== ' ';
  if (target.matches('textarea')) return !key.startsWith('Page');
  if (target.matches('input')) return !/Up|Down/.test(key);
  return key === ' ' && target.matches('button, summary');
}

/** In a frame, whatever a key or the wheel cannot scroll in the game, it would scroll in the host's page. */
export function containScrolling(): void {
  addEventListener('keydown', (event) => {
    const way = event.key === ' ' && event.shiftKey ? KEYS.PageUp : KEYS[event.key];
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (way && !isShortcut && !event.isComposing && !belongsToControl(event)) contain(event, way);
  });
  addEventListener(
    'wheel',
    (event) => {
      // With the control key, the wheel zooms the page.
      if (!event.ctrlKey) contain(event, [event.deltaX, event.deltaY]);
    },
    { passive: false },
  );
}
