import rackFile from '../../../../assets/anagram/racks.txt';
import type { Rack } from '../../../logic/anagram/hunt/rack';
import { readRacks } from '../../../logic/anagram/hunt/racks';
import { HUNT } from '../../../logic/anagram/hunt/TimedHunt';
import type { Deal } from '../../../logic/core/Deal';
import { downloadPacked } from '../../../platform/files/downloadPacked';

/** Undefined outside the mode that deals them. */
export async function loadRacks({ mode }: Deal, signal: AbortSignal): Promise<Rack[] | undefined> {
  return mode === HUNT ? downloadPacked(rackFile, readRacks, { signal }) : undefined;
}
