import type { VNode } from 'preact';
import { classes } from '../core/classes';
import { useUi } from '../core/mount';
import type { Chart, ChartPoint, ReviewMark } from './Report';
import type { PlaybackModel } from './ReviewModel';
import { Sign } from './Sign';

/** More pins than this would hide the line, so then only the present one shows. */
const MOST_PINS = 12;

/** A round step that gives two or three lines across. */
function stepFor(most: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, most / 3)));
  return power * ([1, 2, 5].find((each) => each * power * 3 > most) ?? 10);
}

interface PlotProps {
  chart: Chart;
  marks: ReviewMark[];
  playback: PlaybackModel;
  label: string;
  isWon: boolean;
}

/** A picture of the game, over the scrubber that says the same in words. Dragging on it seeks too. */
export function Plot({ chart: { points, ideal }, marks, playback, label, isWon }: PlotProps): VNode {
  const { format } = useUi().text;
  const { axis, moment } = playback;
  const most = [...points, ...(ideal?.points ?? [])].reduce((top, { value }) => Math.max(top, value), 1);
  const step = stepFor(most);
  const levels = [0, step, 2 * step].filter((level) => level <= most);
  const x = ({ at }: Pick<ChartPoint, 'at'>): number => (axis.placeOf(at) / (axis.length || 1)) * 100;
  const y = (value: number): number => 100 - (value / most) * 100;
  const xy = (point: ChartPoint): string => `${x(point).toFixed(2)},${y(point.value).toFixed(2)}`;
  const line = points.map(xy).join(' ');
  const slips = points.map((point, index) => `${point.isBad && index > 0 ? 'L' : 'M'}${xy(point)}`).join('');
  /** On the line, if that has come so far. */
  const placeOf = (at: ChartPoint['at']): Record<string, string> | undefined => {
    const [left, after] = [x({ at }), points.findIndex((point) => x(point) >= x({ at }))];
    const [from, to] = [points[after - 1], points[after]];
    if (!to) return undefined;
    const value = from ? to.value + ((from.value - to.value) * (x(to) - left)) / (x(to) - x(from)) : to.value;
    return { left: `${left}%`, top: `${y(value)}%` };
  };
  const drag = (event: PointerEvent): void => {
    const plot = event.currentTarget as Element;
    if (event.type === 'pointerdown') plot.setPointerCapture(event.pointerId);
    if (!plot.hasPointerCapture(event.pointerId)) return;
    const box = plot.getBoundingClientRect();
    playback.seek(axis.momentAt(((event.x - box.x) / box.width) * axis.length));
  };
  const [first, last, here] = [points[0], points.at(-1), placeOf(moment)];
  const shown = marks.length > MOST_PINS ? marks.filter(({ at }) => axis.compare(at, moment) === 0) : marks;
  const pins = shown.filter(({ grade, at }) => grade !== 'plain' && placeOf(at));
  return (
    <div class="plot" aria-hidden="true" onPointerDown={drag} onPointerMove={drag}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        {first && last && <polygon points={`${x(first)},100 ${line} ${x(last)},100`} />}
        <path class="levels" d={levels.map((level) => `M0,${y(level)}H100`).join('')} />
        {ideal && <polyline class="ideal" points={ideal.points.map(xy).join(' ')} />}
        <polyline class="own" points={line} />
        <path class="slips" d={slips} />
      </svg>
      {levels.map((level) => (
        <small
          class={classes(level === step && levels.length > 2 && 'middle')}
          style={{ top: `${y(level)}%` }}
        >
          {format.number(level)}
        </small>
      ))}
      {pins.map(({ at, grade }) => (
        <span class="pin" style={placeOf(at)}>
          <Sign grade={grade} />
        </span>
      ))}
      {isWon && last && axis.placeOf(last.at) === axis.length && (
        <span class="goal" style={placeOf(last.at)}>
          <Sign grade="good" />
        </span>
      )}
      <span class="cursor" style={{ '--at': x({ at: moment }) / 100 }}>
        <b>{label}</b>
      </span>
      {here && <i class="here" style={here} />}
    </div>
  );
}
