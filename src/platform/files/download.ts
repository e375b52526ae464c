import { Problem, problem } from '../../logic/core/Problem';

export type Progress = (fraction: number) => void;

/** For a long download: how it is getting on, and when it is no longer wanted. */
export interface Watch {
  progress?: Progress;
  signal?: AbortSignal;
}

/** How long a download may go without a byte. */
export const PATIENCE_SECONDS = 15;

/** The kinds of Problem that another try may mend, and that are no fault of a link or a save. */
const OF_A_DOWNLOAD = ['download', 'levelsDamaged', 'levelDamaged'];

/** Counts for all downloads together, since the browser may have queued one behind a slow other. */
let arrivals = 0;
/** The browser's cache may hold the wrong answer that these were given. */
const suspect = new Set<string>();

/**
 * The one way that a file is fetched. `read` turns the response into what the caller wants, and throws if it is not whole.
 * No connection, a stall, a page in the file's place and a file that cannot be read all throw the same Problem.
 * There is no hash check, because a host or a portal may recompress a picture or minify a script.
 */
export async function download<Value>(
  address: string,
  read: (response: Response) => Promise<Value>,
  watch: Watch = {},
): Promise<Value> {
  try {
    const value = await read(await receive(address, watch));
    suspect.delete(address);
    return value;
  } catch (error) {
    if (!watch.signal?.aborted) suspect.add(address);
    throw downloadProblem(error) ?? failed(address);
  }
}

/** The Problem behind a failed download, whether of a file or of a chunk of code. */
export function downloadProblem(error: unknown): Problem | undefined {
  if (error instanceof Problem) return OF_A_DOWNLOAD.includes(error.kind) ? error : undefined;
  if (!(error instanceof Error) || error.name !== 'ChunkLoadError') return undefined;
  return failed((error as { request?: string }).request ?? '');
}

function failed(address: string): Problem {
  // Inline data has no name of its own: the file that holds it is the page.
  const path = address.startsWith('data:') ? location.pathname : address;
  return problem('download', { file: path.slice(path.lastIndexOf('/') + 1).slice(0, 80) || 'index.html' });
}

/** Resolves once the last byte is in. */
async function receive(address: string, { progress, signal }: Watch): Promise<Response> {
  signal?.throwIfAborted();
  const request = new AbortController();
  const stop = (): void => request.abort();
  signal?.addEventListener('abort', stop);
  const timer = onSilence(stop);
  try {
    const cache = suspect.has(address) ? 'reload' : 'default';
    const response = await fetch(address, { signal: request.signal, cache });
    if (!response.ok || !response.body) throw failed(address);
    const reader = response.body.getReader();
    const length = Number(response.headers.get('Content-Length'));
    const parts: Uint8Array<ArrayBuffer>[] = [];
    for (let received = 0; ;) {
      arrivals++;
      const { value } = await reader.read();
      if (!value) break;
      parts.push(value);
      received += value.length;
      // A compressed file's stated length is less than what arrives, so its bar fills early.
      if (length > 0) progress?.(Math.min(1, received / length));
    }
    if (!parts[0] || isPage(parts[0])) throw failed(address);
    return new Response(new Blob(parts), response);
  } finally {
    clearInterval(timer);
    signal?.removeEventListener('abort', stop);
  }
}

/** It counts seconds one by one, so that a page which was frozen or asleep does not blame the connection. */
function onSilence(act: () => void): ReturnType<typeof setInterval> {
  let [seen, seconds] = [arrivals, 0];
  return setInterval(() => {
    seconds = seen === arrivals ? seconds + 1 : 0;
    seen = arrivals;
    if (seconds >= PATIENCE_SECONDS) act();
  }, 1000);
}

/** Many hosts answer for a missing file with `index.html`, and some networks with their sign-in page. */
const isPage = (start: Uint8Array): boolean =>
  /^\s*<(!doctype )?html/i.test(new TextDecoder().decode(start.subarray(0, 100)));
