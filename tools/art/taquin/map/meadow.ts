// Picnic Meadow: the outing starts at a teapot of a cottage, and follows a sandy lane past the picnic.
import { clipped, type Land } from '../../scenery';
import { disc, put, shape } from '../../svg';
import { backToFront, scatter, stand, type Prop, type Standing } from '../../terrain';
import { duck, rabbit, SNOWY } from './folk';
import {
  birds,
  clouds,
  dapples,
  farHills,
  field,
  grass,
  hills,
  knolls,
  nearHills,
  pond,
  SKY,
} from './ground';
import {
  BUTTERFLIES,
  FENCE,
  HAYSTACK,
  HIVE,
  KITE_FLIER,
  SHEEP,
  SUNFLOWERS,
  TEAPOT_COTTAGE,
  TULIPS,
  WINDMILL,
} from './meadowProps';
import { GOLD, openGround, prop, spaced } from './paint';
import { ANTS, PICNIC } from './picnic';
import {
  APPLE_TREE,
  BUSH,
  BUTTERCUPS,
  CHERRY_TREE,
  DAISIES,
  LILY,
  LUPINS,
  OAK,
  POPPIES,
  REEDS,
  ROCK,
  ROSE_BUSH,
  THICKET,
  TOADSTOOLS,
  TUFT,
} from './plants';
import { lane } from './roads';

function duckPond(land: Land): Prop {
  const ducklings = [-4, -28, -50].map((x, index) => put(x, -42 + index * 3, duck(GOLD), { scale: 0.6 }));
  return prop(
    210,
    104,
    put(0, -50, pond(land, 98, 44, '#e6dc96')),
    put(28, -46, duck()),
    ...ducklings,
    put(-30, -68, LILY),
    put(52, -26, LILY),
    put(80, -66, REEDS.art),
    put(-84, -24, REEDS.art),
    put(-58, -6, ROCK.art, { scale: 0.6 }),
  );
}

function tall(land: Land): Standing[] {
  return [
    stand(TEAPOT_COTTAGE, 430, 424),
    stand(WINDMILL, 92, 204, 0.95),
    stand(PICNIC, 196, 706),
    stand(duckPond(land), 490, 888),
    stand(ANTS, 358, 690),
    stand(APPLE_TREE, 556, 590),
    stand(CHERRY_TREE, 36, 560, 1.05),
    stand(OAK, 572, 268, 0.95),
    stand(OAK, 16, 800, 0.8),
    stand(APPLE_TREE, 40, 986, 0.95),
    stand(SHEEP, 224, 96),
    stand(SHEEP, 290, 70, -0.85),
    stand(HAYSTACK, 176, 70, 0.8),
    stand(KITE_FLIER, 262, 432, -0.9),
    openGround(200, 360, 60, 90),
    stand(HIVE, 556, 690),
    stand(SUNFLOWERS, 32, 300),
    stand(FENCE, 526, 478),
    stand(TULIPS, 532, 130, 0.85),
    stand(rabbit(SNOWY), 300, 872),
  ];
}

function wide(land: Land): Standing[] {
  return [
    stand(TEAPOT_COTTAGE, 166, 430, 1.05),
    stand(WINDMILL, 880, 338, 1.05),
    stand(PICNIC, 506, 612, 1.08),
    stand(duckPond(land), 1030, 724, 1.15),
    stand(ANTS, 668, 640, 1.15),
    stand(APPLE_TREE, 1122, 590, 1.1),
    stand(CHERRY_TREE, 84, 770, 1.3),
    stand(APPLE_TREE, 716, 320, 0.8),
    stand(SHEEP, 800, 420),
    stand(SHEEP, 868, 452, -1.05),
    stand(SHEEP, 926, 404, 0.7),
    stand(HAYSTACK, 966, 330, 0.75),
    stand(HAYSTACK, 1150, 320, 0.85),
    stand(KITE_FLIER, 1026, 300, 0.95),
    openGround(1090, 270, 70, 100),
    stand(TULIPS, 500, 436, 0.9),
    stand(TULIPS, 436, 770, 1.2),
    stand(HIVE, 226, 676),
    stand(HIVE, 278, 664, 0.85),
    stand(SUNFLOWERS, 330, 716, 1.15),
    stand(FENCE, 226, 730, 1.1),
    stand(FENCE, 836, 376, 0.9),
    stand(rabbit(SNOWY), 846, 690, -1.1),
    stand(THICKET, 190, 822, 1.9),
    stand(THICKET, 296, 822, 1.3),
    stand(THICKET, 900, 820, 1.5),
    stand(THICKET, 1130, 824, 2),
  ];
}

function distance(): string {
  const sun = [70, 52].map((radius) => disc(0, 0, radius, '#fffbd040')).join('') + disc(0, 0, 36, '#fff8c4');
  const strips = 'M130 180h70l-50 70H40ZM290 180h60l10 70h-90ZM800 170h70l-40 80H720ZM950 170h60l90 80H980Z';
  const farmland = shape(strips, '#dcdc8c') + put(72, 0, shape(strips, '#aedc9c'));
  return (
    SKY +
    put(340, 104, sun) +
    clouds([120, 150, 0.9], [800, 96, 0.8], [1060, 150, 1.1], [430, 140, 0.6]) +
    birds(960, 70) +
    farHills(160, 196, 172, 150, 190) +
    nearHills(196, 222, 206, 184) +
    clipped(hills(214, 196, 222, 206, 184, 214), farmland)
  );
}

export function meadow(land: Land): string {
  const isTall = land.shape === 'tall';
  const placed = spaced(isTall ? tall(land) : wide(land));
  const isNear = ({ y }: { y: number }): boolean => isTall || y > 290;
  if (!isTall)
    scatter(land, placed, [OAK, OAK, CHERRY_TREE, BUSH], {
      count: 20,
      scale: [0.3, 0.5],
      where: ({ y }) => y > 240 && y < 272,
      crowding: 0.5,
    });
  scatter(land, placed, [OAK, APPLE_TREE], { count: 1, scale: [0.8, 0.9], where: isNear });
  scatter(land, placed, [BUSH, ROSE_BUSH], { count: 8, scale: [0.6, 1], where: isNear });
  scatter(land, placed, [BUTTERFLIES, TOADSTOOLS], { count: 4, where: isNear });
  scatter(land, placed, [DAISIES, POPPIES, BUTTERCUPS, LUPINS, TUFT, TUFT], {
    count: isTall ? 60 : 90,
    scale: [0.6, 1],
    where: isNear,
    crowding: 0.3,
  });
  return (
    (isTall ? '' : distance()) +
    grass(land, field(land, 226, 244, 236, 222)) +
    dapples(land, '#3f9f4418', 8) +
    (isTall
      ? knolls('#c8ec74', [110, 130, 1.1], [470, 300, 1.2], [160, 560, 1.2], [500, 740, 1])
      : knolls('#dcf486', [880, 290, 1.3], [230, 330, 1.1], [520, 450, 1]) +
        knolls('#b4e468', [290, 620, 1.4], [900, 620, 1.4])) +
    lane(land) +
    backToFront(placed)
  );
}
