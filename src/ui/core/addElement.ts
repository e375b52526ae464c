/** An element that lasts as long as the page, for Preact to draw in. */
export function addElement(parent: Element, tag = 'div', className = ''): HTMLElement {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}
