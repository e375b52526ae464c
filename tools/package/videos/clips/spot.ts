import { readdirSync } from 'node:fs';
import { Session } from '../../../../src/logic/core/Session';
import type { Point } from '../../../../src/logic/geometry/direction';
import { at } from '../../../../src/logic/helpers/at';
import { definition } from '../../../../src/logic/spot/definition';
import { categoryOf } from '../../../../src/logic/spot/gallery';
import { levelSchema } from '../../../../src/logic/spot/level';
import {
  CATEGORIES,
  parseChangeList,
  PICTURE_HEIGHT,
  PICTURE_WIDTH,
} from '../../../../src/logic/spot/picture';
import { levelDeal, levelIn, playAfter, readAsset, takeOf, ticksIn, type Take } from '../Clip';

/** A level, with all its differences or only `count` found from left to right, so many seconds apart. */
export function finds(number: number, secondsEach: number, count = Infinity): Take {
  const gallery = Object.fromEntries(CATEGORIES.map((each) => [each, readdirSync(`assets/spot/${each}`)]));
  const level = levelIn('spot', number, levelSchema(Object.values(gallery).flat()));
  const id = level.picture;
  const list = parseChangeList(JSON.parse(readAsset(`spot/${categoryOf(gallery, id)}/${id}/changes.json`)));
  const session = Session.startOf(definition, { id, changes: list.changes, level }, levelDeal(number));
  session.advance(ticksIn(2));
  const found = session.rules.state.differences.slice(0, count);
  for (const { x, y } of found.toSorted((one, other) => one.x - other.x))
    playAfter(session, secondsEach, { type: 'pick', x, y });
  return takeOf('spot', session, (time, { x, y }: Point) => ({
    time,
    button: 'click',
    place: ({ areas = [] }) => {
      const copy = at(areas, 0);
      return { x: copy.x + (x * copy.width) / PICTURE_WIDTH, y: copy.y + (y * copy.height) / PICTURE_HEIGHT };
    },
  }));
}
