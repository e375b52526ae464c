// The board in words, for screen readers.
import { DIRECTIONS } from '../../logic/geometry/direction';
import { at } from '../../logic/helpers/at';
import { inRows } from '../../logic/helpers/inRows';
import { goalTiles } from '../../logic/taquin/layout';
import type { Taquin } from '../../logic/taquin/Taquin';
import { GAP } from '../../logic/taquin/tiles';
import type { TaquinWords } from '../../text/taquin/en';
import type { TextCell } from '../../ui/hud/HudModel';

export function nameOf(rules: Taquin, words: TaquinWords, tile: number): string {
  if (tile === GAP) return words.gap;
  const kind = rules.kindOf(tile);
  return kind ? words.kinds[kind] : String(tile);
}

function goalNames(rules: Taquin, words: TaquinWords): string[] {
  return goalTiles(rules.layout, rules.state.tiles.length).map((tile) => nameOf(rules, words, tile));
}

export function goalInWords(rules: Taquin, words: TaquinWords): string {
  const { layout, state } = rules;
  if (!layout.kinds && layout.gapHome === state.tiles.length - 1) return words.goalIs;
  const rows = inRows(goalNames(rules, words), state.columns);
  return words.goalRows(rows.map((row) => row.join(', ')).join('. '));
}

export function textCopyOf(rules: Taquin, words: TaquinWords, slide: (tile: number) => void): TextCell[][] {
  const goal = goalNames(rules, words);
  const labelOf = (tile: number, cell: number): string => {
    const name = nameOf(rules, words, tile);
    if (rules.isPinned(tile)) return words.pinned(name);
    // A number says by itself where it belongs.
    if (!rules.layout.kinds) return name;
    return rules.isInPlace(tile) ? words.inPlace(name) : words.insteadOf(name, at(goal, cell));
  };
  const cells = rules.state.tiles.map((tile, cell) => ({
    label: labelOf(tile, cell),
    run: () => slide(tile),
  }));
  return inRows(cells, rules.state.columns);
}

/** A mosaic's tile has twins, so it is told by where it lies. */
export function hintInWords(rules: Taquin, words: TaquinWords, tile: number): string {
  const way = DIRECTIONS.find((direction) => rules.tileThatSlides(direction) === tile);
  return way && rules.layout.kinds ? words.slideTowards[way] : words.slide(tile);
}
