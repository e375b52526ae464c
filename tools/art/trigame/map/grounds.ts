// Each chapter's ground, and the evening that they share.
import { GLASS, type Glass } from '../../../../src/objects/trigame/glass';
import { boulder, bush, crystals, pine } from '../../night/nature';
import { glow, ICE, LEAF, METAL, prop, SHADE, SNOW, STONE, tones } from '../../night/paints';
import { scenesOf } from '../../night/scene';
import type { Ground } from '../../night/step';
import { shadow } from '../../scenery';
import { box, line, shape } from '../../svg';
import type { Prop } from '../../terrain';

export const SANDSTONE = tones('#e8a070', '#bd7060', '#864658');
export const MEADOW = tones('#63c084', '#32936c', '#17605a');
export const FIR = tones('#4a9ab8', '#24688c', '#17466e');

const gatepost = ({ light, face }: Glass): Prop =>
  prop(
    26,
    66,
    shadow(16, SHADE) + glow(0, -52, 36),
    box(-10, -36, 20, 37, 2, STONE.light) + box(3, -36, 7, 37, 1, STONE.dark),
    line('M-11-1H11', STONE.face, 6) + line('M-11-36H11', METAL.face, 5),
    shape('M0-68-10-53 0-38Z', light) + shape('M0-68 10-53 0-38Z', face),
  );

const GROUNDS: Ground[] = [
  {
    soil: tones('#3563a6', '#264f92', '#1d3f7c'),
    rock: STONE,
    grain: line('M-16 0h12m9 0h10M-6 8h13', '#3059a0', 6) + line('M-20 8h5M-2-8h10', '#204586', 6),
    hedge: bush(LEAF, GLASS.red.pale),
    gatepost: gatepost(GLASS.green),
  },
  {
    soil: tones('#a8697a', '#7f4c6c', '#633a60'),
    rock: SANDSTONE,
    grain: line('M-14 0-4 2 2-2 12 0M-4 2-2 7', '#6d4064', 1.8) + line('M16 9h3M-18-8h1', '#996075', 3),
    hedge: boulder(STONE),
    gatepost: gatepost(GLASS.red),
  },
  {
    soil: tones('#2f8f72', '#1b6c62', '#145556'),
    rock: tones('#b98660', '#8a5c50', '#5c3c48'),
    grain: line('M-5 0-8-6M0 0V-8M5 0 8-5', '#28816c', 2) + line('M16 9h7', '#165e5a', 3),
    hedge: bush(MEADOW, GLASS.yellow.face),
    gatepost: gatepost(GLASS.yellow),
  },
  {
    soil: tones('#d3e6fb', '#9cc0ee', '#7ea3e0'),
    rock: ICE,
    grain: line('M-16 0Q0-7 16 0', '#b2d0f5', 3) + line('M4 6h14', '#8fb4e8', 2.5),
    hedge: pine(FIR, SNOW),
    gatepost: gatepost(GLASS.cyan),
  },
  {
    soil: tones('#6a52c6', '#452f9a', '#35237e'),
    rock: tones('#b79cff', '#8666dc', '#5a3eb0'),
    grain: shape('M-12 0 0-5 12 0 0 5Z', '#4f39a8') + line('M18 8h0', '#8f78e6', 2.4),
    hedge: crystals(GLASS.violet, 'violet'),
    gatepost: gatepost(GLASS.violet),
  },
];

export const scene = scenesOf(GROUNDS, {
  air: ['#141650', '#222c7c', '#4749a4', '#d685b0'],
  hills: ['#4a4b9e', '#323c88'],
  haze: '#a590e8',
  dusk: '#141078',
});
