import * as v from 'valibot';
import type { RecordShape } from '../../logic/records/Slot';

type Container = Record<string, unknown>;

/** The data without the entries that the issues point at, or undefined if that does not mend it. */
export function salvage<Data>(
  { schema, entryDepth = 0 }: RecordShape<Data>,
  data: unknown,
  issues: readonly v.BaseIssue<unknown>[],
): Data | undefined {
  const copy: unknown = structuredClone(data);
  for (const { path = [] } of issues) {
    const keys = path.slice(0, entryDepth).map(({ key }) => String(key));
    const entry = keys.pop();
    if (entry === undefined) return undefined;
    const container = keys.reduce((outer, key) => Object(outer[key]) as Container, copy as Container);
    Reflect.deleteProperty(container, entry);
  }
  // Taking its values closes the holes in a list.
  const parsed = v.safeParse(schema, Array.isArray(copy) ? Object.values(copy) : copy);
  return parsed.success ? parsed.output : undefined;
}
