import anagram from './anagram';
import maze from './maze';
import spot from './spot';
import taquin from './taquin';
import trigame from './trigame';

/** The games of the whole collection, in the menu's order. */
export default [anagram, spot, trigame, maze, taquin];
