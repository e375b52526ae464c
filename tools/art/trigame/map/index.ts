import { sceneryFiles, type Land } from '../../scenery';
import { box, line } from '../../svg';

const plain = ({ width, height, path }: Land): string =>
  box(0, 0, width, height, 0, '#2f7d5b') + line(path, '#f0d69a', 46);

export const map = sceneryFiles('trigame', [plain, plain, plain, plain, plain]);
