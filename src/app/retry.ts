import { Problem } from '../logic/Problem';
import { fileName, type Progress } from '../scenes/download';
import { explain } from '../text/explain';
import type { Strings } from '../text/en';
import { ask } from '../ui/dialogs/ask';
import type { Services } from './Services';

/** The player has gone elsewhere, so whatever was loading is no longer wanted. */
export class Abandoned extends Error {}

/** The Problem behind a failed download, whether of a file or of a chunk of code. */
export function downloadProblem(error: unknown): Problem | undefined {
  if (error instanceof Problem) return error.kind === 'download' ? (error as Problem) : undefined;
  if (!(error instanceof Error) || error.name !== 'ChunkLoadError') return undefined;
  return new Problem('download', { file: fileName((error as { request?: string }).request ?? '') });
}

interface Attempt {
  /** The label of the button that gives up. */
  giveUp: (text: Strings) => string;
  isWanted: () => boolean;
}

/** Runs a download behind the progress bar, offering to try again when it fails. Throws `Abandoned` if not. */
export async function withRetry<Value>(
  services: Services,
  { giveUp, isWanted }: Attempt,
  load: (progress: Progress) => Promise<Value> | Value,
): Promise<Value> {
  const progress: Progress = (fraction) => {
    if (isWanted()) services.loading.show(fraction);
  };
  while (isWanted()) {
    progress(0);
    try {
      const value = await load(progress);
      if (isWanted()) return value;
    } catch (error) {
      if (!isWanted()) break;
      const problem = downloadProblem(error);
      if (!problem) throw error;
      services.loading.hide();
      const again = await ask(services, (text) => ({
        title: text.notLoaded,
        message: services.cannotFetch ? text.cannotLoadHere : explain(text, problem),
        yes: text.tryAgain,
        no: giveUp(text),
      }));
      if (!again) break;
    }
  }
  throw new Abandoned();
}
