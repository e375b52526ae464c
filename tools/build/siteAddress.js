/**
 * The address of the site's page, from SITE_URL as someone might type or paste it.
 * @param {string | undefined} typed
 * @returns {URL | undefined} Nothing for a blank.
 */
export function siteAddress(typed = '') {
  const text = typed.trim();
  if (!text) return undefined;
  const address = URL.parse(/^\w+:\/\/|^[./]/.test(text) ? text : `https://${text}`);
  const fault = faultIn(address);
  if (!address || fault)
    throw new Error(`SITE_URL ${fault}. Give the site's address, such as https://example.org/arcade/`);
  const folder = address.pathname.replace(/\/index\.html?$/i, '').replace(/\/+$/, '');
  // Any other page's name is one that the host has given to index.html.
  return new URL(address.origin + (/\.html?$/i.test(folder) ? folder : `${folder}/`));

  /** @param {URL | null} url */
  function faultIn(url) {
    // Not quoted, since a build's log is often public.
    if (url?.username || url?.password) return 'must not have a name or a password before an @';
    if (url && !/^https?:$/.test(url.protocol)) return `is "${text}", which is neither https nor http`;
    // A lone word is more often a folder, or a mistyped `https://`, than a host.
    const hasHost = url && /^(localhost|\[.+\]|[\w-]+(\.[\w-]+)+)$/.test(url.hostname);
    return hasHost ? undefined : `is "${text}", which names no host`;
  }
}
