import { put, shape, svg, tag } from '../svg';

const corner = (index: number): string => {
  const radius = index % 2 ? 21 : 41;
  const angle = (index * Math.PI) / 5;
  return `${radius * Math.sin(angle)} ${-radius * Math.cos(angle)}`;
};
const outline = `M${Array.from({ length: 10 }, (_, index) => corner(index)).join('L')}Z`;
const facets = [0, 2, 4, 6, 8].map((index) => `M0 0L${corner(index)}L${corner(index + 1)}Z`).join('');

const earned = [
  put(0, 2, shape(outline, '#b8740a', 7)),
  shape(outline, '#ffc926', 4),
  shape(facets, '#ffe680'),
].join('');
const hollow = tag('path', { d: outline, fill: '#1b154866', stroke: '#8f84d8', 'stroke-width': 7 });

/** An earned star and a hollow one, side by side. */
export const stars = svg(200, 100, put(50, 52, earned), put(150, 52, hollow));
