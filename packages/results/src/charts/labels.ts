/** A dot and its label, in pixels from the chart's top left. */
export interface Spot {
  x: number;
  y: number;
  label: string;
}

interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const CHARACTER_WIDTH = 6.4;
const LINE = 13;
const DOT = 11;

/** Above, right, left and below, and then the same a line further off. */
const SIDES = [
  [0, -1],
  [1, 0],
  [-1, 0],
  [0, 1],
  [1, -1],
  [1, 1],
  [-1, -1],
  [-1, 1],
] as const;

function overlap(a: Box, b: Box): number {
  const across = (a.width + b.width) / 2 - Math.abs(a.x - b.x);
  const down = (a.height + b.height) / 2 - Math.abs(a.y - b.y);
  return Math.max(0, across) * Math.max(0, down);
}

/** How far each label's centre stands from its dot, so that it covers as little as it can and stays in the frame. */
export function labelOffsets(spots: readonly Spot[], left: number, right: number): { dx: number; dy: number }[] {
  const taken: Box[] = spots.map(({ x, y }) => ({ x, y, width: DOT, height: DOT }));
  return spots.map(({ x, y, label }) => {
    const width = label.length * CHARACTER_WIDTH;
    const boxes = SIDES.map(([across, down]) => ({
      x: Math.min(right - width / 2, Math.max(left + width / 2, x + across * (width / 2 + (down ? 2 : 8)))),
      y: y + down * LINE,
      width,
      height: LINE,
    }));
    const covered = (box: Box) => taken.reduce((sum, other) => sum + overlap(box, other), 0);
    const best = boxes.reduce((a, b) => (covered(b) < covered(a) ? b : a));
    taken.push(best);
    return { dx: best.x - x, dy: best.y - y };
  });
}
