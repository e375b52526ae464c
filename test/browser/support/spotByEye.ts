import sharp from 'sharp';

/** In picture pixels: no change is wider, and no two are nearer. */
const WIDEST_CHANGE = 150;
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

const cut = (screenshot, { x, y, width, height }, mirrored = false) =>
  sharp(screenshot)
    .extract({ left: x, top: y, width, height })
    .flop(mirrored)
    .removeAlpha()
    .raw()
    .toBuffer()
    .then((data) => ({ data, width, height }));

export const pixelsOf = async ({ page }, area) => cut(await page.screenshot({ scale: 'css' }), area);

/** The places where the two copies differ, from a screenshot alone, as CSS pixels from the first one's corner. */
export async function changedPlaces({ page }, [first, second], { mirrored = false } = {}) {
  const screenshot = await page.screenshot({ scale: 'css' });
  return placesBetween(await cut(screenshot, first), await cut(screenshot, second, mirrored));
}

export function placesBetween(first, second) {
  const points = [];
  // The rounded corners show the page behind, which differs from place to place.
  for (let y = 5; y < first.height - 5; y++) {
    for (let x = 5; x < first.width - 5; x++) {
      const at = (y * first.width + x) * 3;
      if ([0, 1, 2].some((channel) => Math.abs(first.data[at + channel] - second.data[at + channel]) > 12))
        points.push({ x, y });
    }
  }

  const reach = (WIDEST_CHANGE * first.width) / 900;
  const width = (one, other) => Math.max(...one.map((a) => Math.max(...other.map((b) => distance(a, b)))));
  const coarse = new Map(points.map((point) => [`${point.x >> 2} ${point.y >> 2}`, point]));
  const groups = [];
  for (const point of coarse.values()) {
    const touching = groups.filter((group) => group.some((other) => distance(point, other) < reach / 8));
    for (const group of touching) groups.splice(groups.indexOf(group), 1);
    groups.push([point, ...touching.flat()]);
  }
  // One change can have parts that do not touch.
  for (;;) {
    const pairs = groups.flatMap((one, index) =>
      groups.slice(0, index).map((other) => ({ one, other, width: width(one, other) })),
    );
    const [closest] = pairs.sort((a, b) => a.width - b.width);
    if (!closest || closest.width > reach) break;
    closest.one.push(...groups.splice(groups.indexOf(closest.other), 1)[0]);
  }
  const mean = (group, axis) => group.reduce((sum, point) => sum + point[axis], 0) / group.length;
  return groups.map((group) => ({ x: mean(group, 'x'), y: mean(group, 'y') }));
}

export const onCopy = (area, { x, y }) => ({ x: area.x + x, y: area.y + y });

/** Waits until the pair is plainly in view, with no loading screen or dialog fading over it. */
export async function lookAtPair(player) {
  const { areas } = await player.sees('playing');
  await player.page.mouse.move(1, 1);
  return { areas, places: await changedPlaces(player, areas) };
}
