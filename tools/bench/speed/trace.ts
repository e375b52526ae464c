// Reads script time, frame by frame and task by task, from a Chromium trace of the page's main thread.

export const CATEGORIES = ['v8.execute', 'devtools.timeline', 'disabled-by-default-devtools.timeline'];

/**
 * Without a GPU, drawing one canvas onto another rasterises the first inside the call, where a trace counts it
 * as script. A call that only records takes microseconds, so a slow one is noted as rasterising.
 */
export const NOTE_RASTERISING = `{
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (...what) {
    const start = performance.now();
    drawImage.apply(this, what);
    const took = performance.now() - start;
    if (took > 1) console.timeStamp('raster:' + took);
  };
}`;

export const markScript = (moment: string): string =>
  `console.timeStamp(${JSON.stringify(`moment:${moment}`)})`;

const SCRIPT = ['FunctionCall', 'EvaluateScript', 'RunMicrotasks', 'FireAnimationFrame', 'TimerFire'];

/** In microseconds, like all of a trace's times. */
const FRAME = 1e6 / 60;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
  args?: { data?: { message?: string } };
}

/** A frame or a task, in milliseconds. */
export interface Span {
  moment: string;
  length: number;
  script: number;
}

const endOf = ({ ts, dur = 0 }: TraceEvent): number => ts + dur;

function outermost(events: TraceEvent[]): TraceEvent[] {
  let end = 0;
  return events.filter((event) => event.ts >= end && (end = endOf(event)));
}

/** Work that is followed by a whole frame's worth of rest cannot have held a frame up. */
function busySince(tasks: TraceEvent[], time: number): number {
  let since = time;
  let rest = 0;
  for (const task of tasks.filter(({ ts }) => ts < time).reverse()) {
    rest += Math.max(0, since - endOf(task));
    if (rest > FRAME) break;
    since = task.ts;
  }
  return since;
}

/** A frame's script is all that led up to it since the last frame: input handlers, timers and promises too. */
export function readTrace(json: string): { frames: Span[]; tasks: Span[] } {
  const { traceEvents } = JSON.parse(json) as { traceEvents: TraceEvent[] };
  const main = traceEvents.find(({ args }) => args?.data?.message?.startsWith('moment:'));
  const events = traceEvents
    .filter(({ pid, tid }) => pid === main?.pid && tid === main.tid)
    .sort((one, other) => one.ts - other.ts || endOf(other) - endOf(one));
  const named = (...names: string[]): TraceEvent[] => events.filter(({ name }) => names.includes(name));
  const notes = (prefix: string): { ts: number; text: string }[] =>
    named('TimeStamp').flatMap(({ ts, args }) => {
      const message = args?.data?.message ?? '';
      return message.startsWith(prefix) ? { ts, text: message.slice(prefix.length) } : [];
    });

  const moments = notes('moment:');
  const costs = [
    ...outermost(named(...SCRIPT)).map(({ ts, dur = 0 }) => ({ ts, ms: dur / 1000 })),
    ...notes('raster:').map(({ ts, text }) => ({ ts, ms: -Number(text) })),
  ];
  const span = (from: number, to: number): Span => ({
    moment: moments.findLast(({ ts }) => ts <= to)?.text ?? '',
    length: (to - from) / 1000,
    script: costs.reduce((sum, { ts, ms }) => (ts >= from && ts < to ? sum + ms : sum), 0),
  });
  const tasks = outermost(named('RunTask'));
  const ends = named('Commit').map(endOf);
  return {
    frames: ends
      .map((end, index) => span(Math.max(ends[index - 1] ?? 0, busySince(tasks, end)), end))
      .filter(({ moment }) => moment),
    tasks: tasks.map((task) => span(task.ts, endOf(task))).filter(({ moment }) => moment),
  };
}
