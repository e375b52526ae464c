import { roundedBox } from '../paint';
import type { TrayLook } from '../Tray';

export const WALNUT_TRAY: TrayLook = {
  rim: 0.08,
  tile: 0.935,
  paintFrame: (context, { area, tile }) => roundedBox(context, area, tile * 0.26, '#3a1a0a'),
};
