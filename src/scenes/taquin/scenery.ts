import host from '../../../assets/taquin/host.svg';
import { sceneryOf } from '../sceneryOf';

export const scenery = sceneryOf(
  host,
  (name) => new URL(`../../../assets/taquin/map/${name}.svg`, import.meta.url),
);
