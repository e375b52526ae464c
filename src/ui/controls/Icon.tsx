import back from 'lucide-static/icons/arrow-left.svg?source';
import calendar from 'lucide-static/icons/calendar-days.svg?source';
import camera from 'lucide-static/icons/camera.svg?source';
import chart from 'lucide-static/icons/chart-line.svg?source';
import check from 'lucide-static/icons/check.svg?source';
import chevron from 'lucide-static/icons/chevron-up.svg?source';
import close from 'lucide-static/icons/x.svg?source';
import dice from 'lucide-static/icons/dices.svg?source';
import erase from 'lucide-static/icons/delete.svg?source';
import expand from 'lucide-static/icons/maximize.svg?source';
import eye from 'lucide-static/icons/eye.svg?source';
import flag from 'lucide-static/icons/flag.svg?source';
import flame from 'lucide-static/icons/flame.svg?source';
import grid from 'lucide-static/icons/layout-grid.svg?source';
import heart from 'lucide-static/icons/heart.svg?source';
import help from 'lucide-static/icons/circle-question-mark.svg?source';
import hint from 'lucide-static/icons/lightbulb.svg?source';
import home from 'lucide-static/icons/house.svg?source';
import link from 'lucide-static/icons/link.svg?source';
import lock from 'lucide-static/icons/lock.svg?source';
import map from 'lucide-static/icons/map.svg?source';
import muted from 'lucide-static/icons/volume-x.svg?source';
import next from 'lucide-static/icons/skip-forward.svg?source';
import open from 'lucide-static/icons/folder-open.svg?source';
import options from 'lucide-static/icons/sliders-horizontal.svg?source';
import pause from 'lucide-static/icons/pause.svg?source';
import play from 'lucide-static/icons/play.svg?source';
import plus from 'lucide-static/icons/plus.svg?source';
import restart from 'lucide-static/icons/rotate-ccw.svg?source';
import settings from 'lucide-static/icons/settings.svg?source';
import share from 'lucide-static/icons/share-2.svg?source';
import shrink from 'lucide-static/icons/minimize.svg?source';
import shuffle from 'lucide-static/icons/shuffle.svg?source';
import sound from 'lucide-static/icons/volume-2.svg?source';
import star from 'lucide-static/icons/star.svg?source';
import swords from 'lucide-static/icons/swords.svg?source';
import timer from 'lucide-static/icons/timer.svg?source';
import triangle from 'lucide-static/icons/triangle-right.svg?source';
import trophy from 'lucide-static/icons/trophy.svg?source';
import turn from 'lucide-static/icons/rotate-cw-square.svg?source';
import undo from 'lucide-static/icons/undo-2.svg?source';
import wand from 'lucide-static/icons/wand-sparkles.svg?source';
import zoom from 'lucide-static/icons/zoom-in.svg?source';
import type { VNode } from 'preact';

const ICONS = {
  back,
  calendar,
  camera,
  chart,
  check,
  chevron,
  close,
  dice,
  erase,
  expand,
  eye,
  flag,
  flame,
  grid,
  heart,
  help,
  hint,
  home,
  link,
  lock,
  map,
  muted,
  next,
  open,
  options,
  pause,
  play,
  plus,
  restart,
  settings,
  share,
  shrink,
  shuffle,
  sound,
  star,
  swords,
  timer,
  triangle,
  trophy,
  turn,
  undo,
  wand,
  zoom,
};
export type IconName = keyof typeof ICONS;

export function Icon({ name }: { name: IconName }): VNode {
  return <span class="icon" aria-hidden="true" dangerouslySetInnerHTML={{ __html: ICONS[name] }} />;
}
