import host from '../../../assets/anagram/host.svg';
import { sceneryOf } from '../sceneryOf';

export const scenery = sceneryOf(
  host,
  (name) => new URL(`../../../assets/anagram/map/${name}.svg`, import.meta.url),
);
