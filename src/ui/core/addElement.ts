/** An element outside Preact, such as one for it to draw in. */
export function addElement(parent: Element, tag = 'div', className = ''): HTMLElement {
  return parent.appendChild(Object.assign(document.createElement(tag), { className }));
}
