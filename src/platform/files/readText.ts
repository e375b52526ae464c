import { problem } from '../../logic/core/Problem';

/** The text of a player's file, in UTF-8 or as its byte-order mark says. One that is too big is not even read. */
export async function readText(file: Blob, limit: { bytes: number; kilobytes: number }): Promise<string> {
  if (file.size > limit.bytes) throw problem('fileTooBig', { kilobytes: limit.kilobytes });
  const reader = new FileReader();
  return new Promise((resolve, reject) => {
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(problem('fileUnreadable', {}));
    reader.readAsText(file);
  });
}
