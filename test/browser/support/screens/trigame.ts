import { dailyDeal } from '../../../../src/logic/daily/day';
import { dealt } from '../../../kits';

const SUNDAY = '2026-12-20';

/** The fullest HUD of a daily puzzle: two fixtures to explain, a queue, and Give up. */
export async function trigameScreens({ player, open, look }) {
  await open(`trigame?daily=${SUNDAY}`, 'playing');
  await player.key(dealt('trigame', dailyDeal(SUNDAY)).content.level.solution[0]);
  await look('trigame, a daily puzzle');
  await player.key('u');
}
