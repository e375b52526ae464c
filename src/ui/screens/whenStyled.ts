/** The build ends each style sheet with this mark: see tools/build/endMarks.js. */
const isStyled = (): boolean => getComputedStyle(document.body).getPropertyValue('--endOfFile') !== '';

/** Starts the game only under its whole style sheet. Without one no dialog is fit to show, so the page's advice does. */
export function whenStyled(start: () => void): void {
  const sheet = document.querySelector<HTMLLinkElement>('link[rel=stylesheet][href*="main."]');
  if (!sheet || isStyled()) {
    start();
    return;
  }
  const end = (): void => (isStyled() ? start() : advise());
  // Under another address, since the browser's caches may hold the wrong answer.
  const href = `${sheet.href}?${Date.now()}`;
  sheet.replaceWith(Object.assign(sheet.cloneNode(), { href, onload: end, onerror: end }));
}

function advise(): void {
  const advice = document.querySelector<HTMLElement>('#loading .stalled');
  advice?.style.setProperty('animation', 'none');
  // Unlike the link's own address, a reload keeps the route.
  advice?.querySelector('a')?.addEventListener('click', (event) => {
    event.preventDefault();
    location.reload();
  });
}
