import host from '../../../assets/maze/host.svg';
import { sceneryOf } from '../sceneryOf';

export const scenery = sceneryOf(
  host,
  (name) => new URL(`../../../assets/maze/map/${name}.svg`, import.meta.url),
);
