import type { LevelHunt } from '../../../logic/anagram/hunt/LevelHunt';
import { centreOf, type Area } from '../../../logic/geometry/Area';
import { palette, tones } from '../../../palette';
import type { Art } from '../../Art';
import { ArtImage } from '../../ArtImage';
import type { Board } from '../../Board';
import { burst } from '../../effects';
import { LiveDrawing } from '../../LiveDrawing';
import { animateOnly } from '../../motion';
import { lettering, roundedBox, star } from '../../paint';

/** A star that is still to be earned is hollow, and has its mark in it. */
function markArt(size: number, mark: number, isLit: boolean): Art {
  const paint: Art['paint'] = (context) => {
    const centre = { x: size / 2, y: size * 0.52 };
    star(
      context,
      { ...centre, y: size * (isLit ? 0.56 : 0.52) },
      size * 0.5,
      isLit ? tones.yellow.edge : '#f08fb0',
    );
    star(context, centre, size * (isLit ? 0.5 : 0.43), isLit ? tones.yellow.face : '#4a0b29');
    if (!isLit) lettering(context, String(mark), { ...centre, size: size * 0.38, colour: palette.text });
  };
  return { name: `mark ${mark} ${isLit}`, width: size, height: size, paint };
}

/** A level's progress, with a star at each mark. */
export class StarTrack extends LiveDrawing {
  /** The score that the bar has reached. A tween moves it. */
  reached: number;
  private readonly stars: ArtImage[];
  private readonly size: number;
  private lit: number;

  constructor(
    private readonly board: Board,
    area: Area,
    private readonly hunt: LevelHunt,
    lit: number,
  ) {
    super(board, 'track');
    [this.reached, this.lit, this.size] = [hunt.score, lit, Math.round(area.height * 1.08)];
    const { y } = centreOf(area);
    const height = area.height * 0.3;
    const bar = {
      x: area.x + this.size * 0.3,
      y: y - height / 2,
      width: area.width - this.size * 0.9,
      height,
    };
    this.paint = (context) => {
      roundedBox(context, bar, height / 2, '#4a0b29');
      roundedBox(
        context,
        { ...bar, width: (bar.width * this.reached) / hunt.most },
        height / 2,
        tones.mint.face,
      );
    };
    this.stars = hunt.state.marks.map((mark, index) =>
      new ArtImage(
        board,
        bar.x + (bar.width * mark) / hunt.most,
        y - 1,
        markArt(this.size, mark, index < lit),
      ).setDepth(2),
    );
  }

  /** Returns whether a star has lit. */
  advance(lit: number): boolean {
    animateOnly(this, { reached: this.hunt.score, duration: 420 });
    const fresh = this.stars.slice(this.lit, lit);
    this.lit = lit;
    this.hunt.state.marks.forEach((mark, index) =>
      this.stars[index]?.setArt(markArt(this.size, mark, index < lit)),
    );
    for (const each of fresh) {
      animateOnly(each, {
        scale: { from: 2.2, to: 1 },
        angle: { from: -120, to: 0 },
        duration: 520,
        ease: 'Back.easeOut',
      });
      burst(this.board, each, this.size * 1.6, tones.yellow.face, 10);
    }
    return fresh.length > 0;
  }
}
