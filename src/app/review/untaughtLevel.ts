import type { Deal } from '../../logic/core/Deal';
import { JOURNEY } from '../../logic/journey/levels';
import type { LevelControls } from '../../scenes/PlayControls';

/** A deal's level, for a scene that is to show no hand and offer no skip. */
export const untaughtLevel = ({ mode, parameters }: Deal): LevelControls | undefined =>
  mode === JOURNEY ? { number: Number(parameters.level), isTutorial: false, skip: undefined } : undefined;
