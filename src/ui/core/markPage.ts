/**
 * Sets or clears `data-<name>` on the body, for the style sheets. A rule such as `body:has(.toast) .prompt` would do
 * without it, but has the browser restyle much of the page whenever any element comes or goes.
 */
export function markPage(
  name: 'dialogs' | 'ending' | 'hud' | 'paused' | 'toast',
  value: string | undefined,
): void {
  const { body } = document;
  if (!value) body.removeAttribute(`data-${name}`);
  else if (body.dataset[name] !== value) body.dataset[name] = value;
}
