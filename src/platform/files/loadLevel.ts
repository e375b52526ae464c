import type { Deal } from '../../logic/core/Deal';
import type { Schema } from '../../logic/core/schemas';
import { levelOf, readLevel } from '../../logic/journey/levels';
import { download } from './download';

/** The deal's level, from the `levels.json` at this address. Undefined outside a Journey. */
export async function loadLevel<Level>(
  address: string,
  schema: Schema<Level>,
  deal: Deal,
  signal: AbortSignal,
): Promise<Level | undefined> {
  const level = levelOf(deal);
  if (level === undefined) return undefined;
  return download(address, async (file) => readLevel(await file.text(), level, schema), { signal });
}
