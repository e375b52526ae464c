import host from '../../../assets/trigame/host.svg';
import { sceneryOf } from '../sceneryOf';

export const scenery = sceneryOf(
  host,
  (name) => new URL(`../../../assets/trigame/map/${name}.svg`, import.meta.url),
);
