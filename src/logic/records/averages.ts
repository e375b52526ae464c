import * as v from 'valibot';
import { ResultSchema } from './Rankings';

const COUNTS = [5, 12];

/** The latest ranked times of a mode, oldest first. The rankings cannot give them, since they keep only the best. */
export const TimesSchema = v.array(v.pick(ResultSchema, ['id', 'ticks', 'endedAt']));
export type Times = v.InferOutput<typeof TimesSchema>;

export function mergeTimes(mine: Times = [], theirs: Times): Times {
  const byId = new Map([...theirs, ...mine].map((time) => [time.id, time]));
  return [...byId.values()].sort((one, other) => one.endedAt - other.endedAt).slice(-Math.max(...COUNTS));
}

export interface Average {
  of: number;
  ticks: number;
}

/** As speed solvers count them: the mean of the latest times, less the best and the worst. */
export function averagesOf(times: Times): Average[] {
  return COUNTS.filter((count) => times.length >= count).map((count) => {
    const latest = times.slice(-count).map(({ ticks }) => ticks);
    const sum = latest.reduce((total, ticks) => total + ticks) - Math.min(...latest) - Math.max(...latest);
    return { of: count, ticks: Math.round(sum / (count - 2)) };
  });
}
