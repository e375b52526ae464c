import { Problem, problem } from '../../logic/core/Problem';

export type Progress = (fraction: number) => void;

/** For a long download: how it is getting on, and when it is no longer wanted. */
export interface Watch {
  progress?: Progress;
  signal?: AbortSignal;
}

/**
 * The one way that a file is fetched. `read` turns the response into what the caller wants.
 * No connection, an error page and a file that cannot be read all throw the same Problem, which names the file.
 */
export async function download<Value>(
  address: string,
  read: (response: Response) => Promise<Value>,
  { progress, signal }: Watch = {},
): Promise<Value> {
  try {
    const response = await fetch(address, { signal });
    if (response.ok) return await read(progress ? reporting(response, progress) : response);
  } catch {
    // They come to the same for the player.
  }
  throw failed(address);
}

/** The Problem behind a failed download, whether of a file or of a chunk of code. */
export function downloadProblem(error: unknown): Problem | undefined {
  if (error instanceof Problem) return error.kind === 'download' ? error : undefined;
  if (!(error instanceof Error) || error.name !== 'ChunkLoadError') return undefined;
  return failed((error as { request?: string }).request ?? '');
}

function failed(address: string): Problem {
  // Inline data has no name of its own: the file that holds it is the page.
  const path = address.startsWith('data:') ? location.pathname : address;
  return problem('download', { file: path.slice(path.lastIndexOf('/') + 1).slice(0, 80) || 'index.html' });
}

/** A compressed file's stated length is less than what arrives, so its bar fills early. */
function reporting(response: Response, progress: Progress): Response {
  const length = Number(response.headers.get('Content-Length'));
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(bytes, output) {
      received += bytes.length;
      if (length > 0) progress(Math.min(1, received / length));
      output.enqueue(bytes);
    },
  });
  return new Response(response.body?.pipeThrough(counter), response);
}
