import { alpha, darker, lighter, type Colour } from './colour';
import { shadow } from './props';
import { circle, ellipse, line, path, place, rect, stroke, type Art } from './svg';

type Limb = readonly [jointX: number, jointY: number, endX: number, endY: number];
type Pose = Record<'farArm' | 'nearArm' | 'farLeg' | 'nearLeg', Limb>;

// A person is 100 tall, faces right and has the origin between the feet.
const STAND: Pose = {
  farArm: [14, -48, 15, -37],
  nearArm: [-14, -48, -14, -37],
  farLeg: [5, -18, 6, -4],
  nearLeg: [-5, -18, -6, -4],
};
const HOLD: Pose = { ...STAND, farArm: [17, -49, 27, -52], nearArm: [-9, -46, 5, -44] };
const POSES = {
  stand: STAND,
  hold: HOLD,
  walk: {
    farArm: [15, -49, 23, -42],
    nearArm: [-16, -49, -19, -38],
    farLeg: [10, -19, 13, -4],
    nearLeg: [-5, -18, -15, -5],
  },
  wave: { ...STAND, farArm: [21, -62, 26, -77] },
  point: { ...STAND, farArm: [21, -61, 33, -66] },
  cheer: { ...STAND, farArm: [20, -65, 26, -79], nearArm: [-20, -65, -26, -79] },
  sit: { ...HOLD, farLeg: [21, -33, 24, -15], nearLeg: [13, -31, 14, -13] },
} satisfies Record<string, Pose>;
const SEAT_HEIGHT = 28;

export const SKINS = { fair: '#fbd0b0', tan: '#e5ab7e', brown: '#b57a50', deep: '#80513a' };

export interface PersonOptions {
  /** For `sit`, y is the height of the seat. */
  pose?: keyof typeof POSES;
  flip?: boolean;
  skin?: Colour;
  hair?: Colour;
  hairstyle?: 'short' | 'long' | 'bun' | 'ponytail' | 'curly';
  top?: Colour;
  bottom?: Colour;
  dress?: boolean;
  stripes?: Colour | false;
  hat?: 'cap' | 'sun' | 'beanie' | false;
  hatColour?: Colour;
  /** The colour of a backpack. */
  bag?: Colour | false;
  glasses?: boolean;
  /** Drawn with its origin in the leading hand, in hundredths of the person's height. */
  holding?: Art;
}

function hairBehind({ hairstyle = 'short' }: PersonOptions, hair: Colour): Art {
  return {
    short: '',
    long: path('M-16-84Q-22-62-16-55Q0-51 15-57Q19-68 15-84Z', darker(hair, 0.12)),
    bun: circle(-8, -99, 7.5, hair),
    ponytail: path('M-11-92Q-27-95-25-78Q-24-68-29-63Q-14-65-14-82Z', hair),
    curly: [
      circle(-14, -77, 7, hair),
      circle(-14, -89, 8, hair),
      circle(-4, -96, 8, hair),
      circle(8, -95, 8, hair),
      circle(14, -87, 6, hair),
    ],
  }[hairstyle];
}

function headgear({ hat, hatColour = '#e8503f' }: PersonOptions): Art {
  if (!hat) return false;
  const trim = darker(hatColour);
  return {
    cap: [path('M-16-86Q-15-102 1-101Q15-101 16-86Z', hatColour), line([5, -87, 25, -86], trim, 4)],
    sun: [
      ellipse(0, -89, 26, 5, hatColour),
      path('M-14-89Q-14-105 0-105Q14-105 14-89Z', lighter(hatColour)),
      rect(-14, -94, 28, 4, trim),
    ],
    beanie: [
      circle(0, -107, 5, lighter(hatColour, 0.7)),
      path('M-16-88Q-14-105 0-104Q14-105 16-88Z', hatColour),
      rect(-17, -92, 34, 7, trim, 3),
    ],
  }[hat];
}

function head(options: PersonOptions, skin: Colour): Art {
  const { hair = '#5a3825', glasses } = options;
  const blush = alpha('#f0605a', 0.32);
  return [
    ellipse(0, -80, 15.5, 15, skin),
    path('M-15-73Q-21-96-1-98Q17-99 16-82Q10-85 7-90Q0-83-9-83Q-10-77-12-73Z', hair),
    stroke('M-10-91Q-6-95 0-95', lighter(hair, 0.25), 1.6),
    circle(-13, -77, 3.2, skin),
    [-1, 9].map((x) => [ellipse(x, -79, 1.7, 2.2, '#33263a'), circle(x + 0.5, -79.8, 0.6, '#ffffff')]),
    circle(-5, -73.5, 2.8, blush),
    circle(11.5, -73.5, 2.2, blush),
    stroke('M1-72.5Q4-69.5 7-72.5', '#9c4438', 1.3),
    glasses && stroke('M-5.5-79a4.5 4.5 0 1 0 0-.1M4.5-79a4.5 4.5 0 1 0 0-.1M-6-80H-12', '#33304e', 1.3),
    headgear(options),
  ];
}

/** A small, round-headed person with their feet at (x, y). Keep `height` under about 120. */
export function person(x: number, y: number, height: number, options: PersonOptions = {}): Art {
  const {
    pose = 'stand',
    skin = SKINS.fair,
    hair = '#5a3825',
    top = '#f2a33c',
    bottom = '#3d5590',
    dress,
    stripes,
    bag,
  } = options;
  const { farArm, nearArm, farLeg, nearLeg } = POSES[pose];
  const arm = (shoulder: number, [elbowX, elbowY, handX, handY]: Limb, sleeve: Colour): Art => [
    line([elbowX, elbowY, handX, handY], skin, 5.5),
    line([shoulder, -59, elbowX, elbowY], sleeve, 7.5),
    circle(handX, handY, 3.6, skin),
  ];
  const leg = (hip: number, limb: Limb, shade: number): Art => [
    line([hip, -33, ...limb], darker(dress ? skin : bottom, shade), dress ? 6 : 8.5),
    rect(limb[2] - 5, limb[3] - 2, 13, 6, '#4a3442', 3),
  ];
  const [hem, half] = dress ? [-25, 17] : [-33, 11.5];
  const figure = [
    hairBehind(options, hair),
    bag && [rect(-23, -63, 16, 26, bag, 6), rect(-25, -50, 8, 11, darker(bag), 3)],
    arm(8, farArm, darker(top, 0.14)),
    leg(5, farLeg, 0.15),
    leg(-5, nearLeg, 0),
    path(`M-11-58Q-10-65 0-65Q10-65 11-58L${half} ${hem}Q0 ${hem + 4} ${-half} ${hem}Z`, top),
    path(`M7-63Q10-62 11-58L${half} ${hem}L${half - 6} ${hem + 1.3}Q8-48 7-63Z`, darker(top, 0.12)),
    stripes && [-55, -47, -39].map((level) => rect(-11, level, 22, 3.6, stripes)),
    ellipse(0.5, -65, 4.5, 3.5, darker(skin, 0.1)),
    arm(-8, nearArm, lighter(top, 0.12)),
    head(options, skin),
    place(farArm[2], farArm[3], [options.holding, circle(0, 0, 3.6, skin)]),
  ];
  const seated = pose === 'sit';
  return [
    !seated && shadow(x, y, height * 0.45),
    place(x, y, place(0, seated ? SEAT_HEIGHT : 0, figure), {
      scale: height / 100,
      flip: options.flip ?? false,
    }),
  ];
}
