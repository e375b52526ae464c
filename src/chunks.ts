// Sends the scripts and style sheets of every `import()` through `download`. A tag alone tells nothing of a stall, and
// uses whatever comes. So each file is downloaded and checked first, and its tag then finds it in the browser's cache.
import { download, PATIENCE_SECONDS } from './platform/files/download';
import { cannotFetch } from './platform/page/cannotFetch';

/** webpack's runtime. `l` is its script loader, and webpack.config.js has it call `addSheet`. */
declare const __webpack_require__: {
  l: (address: string, done: (event: Event) => void) => void;
  addSheet: (link: HTMLLinkElement) => void;
};

/** The build ends each with this mark: see tools/build/endMarks.js. */
async function checkWhole(file: Response): Promise<void> {
  if (!(await file.text()).includes('endOfFile')) throw new Error('Cut short');
}

/** webpack hears of a failure as the tag's error. */
function add(tag: HTMLElement, address: string): void {
  const fail = (): void => void tag.dispatchEvent(new Event('error'));
  const start = performance.now();
  download(address, checkWhole).then(() => {
    // Where the host forbids caching, the tag downloads the file again, and this time no bytes can be seen.
    let secondsLeft = PATIENCE_SECONDS + (2 * (performance.now() - start)) / 1000;
    // One by one, so that a page which was asleep does not blame the connection.
    const timer = setInterval(() => --secondsLeft > 0 || fail(), 1000);
    for (const end of ['load', 'error']) tag.addEventListener(end, () => clearInterval(timer));
    document.head.append(tag);
  }, fail);
}

__webpack_require__.addSheet = (link) => (cannotFetch() ? document.head.append(link) : add(link, link.href));
if (!cannotFetch()) {
  __webpack_require__.l = (src, done) => {
    const script = Object.assign(document.createElement('script'), { src });
    script.onload = script.onerror = (event) => {
      script.onload = script.onerror = null;
      script.remove();
      done(event as Event);
    };
    add(script, src);
  };
}
