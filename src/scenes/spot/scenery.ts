import host from '../../../assets/spot/host.svg';
import { sceneryOf } from '../sceneryOf';

export const scenery = sceneryOf(
  host,
  (name) => new URL(`../../../assets/spot/map/${name}.svg`, import.meta.url),
);
