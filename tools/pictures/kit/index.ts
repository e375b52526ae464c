export * from './colour';
export * from './land';
export * from './lettering';
export * from './person';
export {
  count,
  gone,
  mirrored,
  part,
  recoloured,
  resized,
  swapped,
  type Picture,
  type Scene,
} from './picture';
export * from './plants';
export { prop, shadow, swimmer } from './props';
export * from './scatter';
export * from './sky';
export * from './svg';
export * from './water';
