import type { Deal } from '../core/Deal';
import type { GameDefinition } from '../core/GameDefinition';
import { Random } from '../core/Random';
import { DamagedSave } from '../core/Save';
import type { Album } from '../records/album';
import { DIFFERENCES } from './chooseChanges';
import { freshChanges } from './freshChanges';
import type { Level } from './level';
import { dealMarathon, Marathon } from './Marathon';
import { nameChanges } from './namedChanges';
import type { PictureChanges } from './picture';
import { Spot } from './Spot';
import { dealLevel, SpotLevel } from './SpotLevel';
import { SpotMoveSchema, SpotSchema } from './state';
import { MARATHON, planTour, readPlan } from './tour';

/** The deal's picture, or a marathon's first. */
export interface SpotContent extends PictureChanges {
  level?: Level | undefined;
  /** The changes of a day's deal, which are the same for everyone. */
  diffs?: string | undefined;
  /** All of a marathon's pictures, in order. */
  tour?: readonly PictureChanges[] | undefined;
}

/** The `diffs` for a player with this album. None where it has nothing to say, since the seed then decides. */
export function diffsFor(
  { mode, seed }: Deal,
  { id, changes, level, tour }: SpotContent,
  album: Album,
): string | undefined {
  if (!(tour ?? [{ id }]).some((picture) => album[picture.id])) return undefined;
  if (tour) return planTour(tour, seed, album);
  const difficulty = level ?? { differences: DIFFERENCES, subtlety: mode === 'expert' ? 'faint' : 'clear' };
  // Free play can fill the album by itself, but a level must stay as hard as it is.
  const first = level ? 'subtlety' : 'unfound';
  return nameChanges(
    freshChanges(changes, difficulty, Random.stream(seed, 'fresh'), album[id], first),
    changes,
  );
}

export const definition: GameDefinition<Spot, SpotContent> = {
  state: SpotSchema,
  move: SpotMoveSchema,
  deal(deal, { id, changes, level, tour, diffs = deal.parameters.diffs }) {
    if (tour) return dealMarathon(deal, tour);
    return level ? dealLevel(deal.seed, level, changes, diffs) : Spot.deal(deal, id, changes);
  },
  open(state, content) {
    const { level, tour } = content;
    const { run } = state;
    const { id, changes = [] } = (tour ? run && tour[run.stage] : content) ?? {};
    const isKnown = state.differences.every(({ change }) => changes.some((each) => each.id === change));
    if (state.picture !== id || !isKnown) throw new DamagedSave(`These are not the differences of ${id}`);
    if (!tour || !run) return level ? new SpotLevel(state) : new Spot(state);
    // A damaged plan shows now, and not in the middle of the run.
    readPlan(run.plan, tour);
    return new Marathon(state, run, tour);
  },
  isForfeit: ({ state, score }) => state.gaveUp && score === 0,
  // A marathon's count starts again with each picture, so there the points say who leads.
  progress: ({ state, score, found, total }) => (state.run ? { count: score } : { count: found, of: total }),
  decidedBy({ mode }, outcome) {
    if (mode === MARATHON) return ['points'];
    // Only these two show points for the time left. Elsewhere the quicker win is the better.
    return outcome === 'won' && mode !== 'classic' && mode !== 'expert' ? ['time'] : undefined;
  },
  // So that a slow download between a marathon's pictures gives the other no lead.
  rivalFollowsClock: true,
  isHelp: ({ type }) => type === 'hint',
};
