import bat from '../../../../assets/anagram/rivals/bat.svg';
import fox from '../../../../assets/anagram/rivals/fox.svg';
import lion from '../../../../assets/anagram/rivals/lion.svg';
import owl from '../../../../assets/anagram/rivals/owl.svg';
import toad from '../../../../assets/anagram/rivals/toad.svg';
import type { RivalId } from '../../../logic/anagram/duel/level';

export const RIVAL_SHEETS: Record<RivalId, string> = { toad, fox, lion, bat, owl };
