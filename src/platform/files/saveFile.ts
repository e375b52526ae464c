/** Long enough for a browser that first asks where to put the file. */
const DOWNLOAD_MILLISECONDS = 60_000;

/** Hands the player a file, as a download. */
export function saveFile(name: string, type: string, content: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}
