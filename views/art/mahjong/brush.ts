interface Point {
  readonly x: number;
  readonly y: number;
}

/** A place that the brush passes through, and the width of its mark there. */
interface Touch extends Point {
  readonly width: number;
}

function parseTouch(text: string): Touch {
  const [x, y, width] = text.split(",").map(Number);
  return { x, y, width };
}

/** The edge of the mark beside a touch, for a brush that heads the way of `from` to `to`. */
function edge({ x, y, width }: Touch, from: Point, to: Point, side: 1 | -1): Point {
  const reach = side * width / 2 / Math.hypot(to.x - from.x, to.y - from.y);
  return { x: Math.round(x + (to.y - from.y) * reach), y: Math.round(y - (to.x - from.x) * reach) };
}

function offset(from: Point, to: Point): string {
  return `${Math.round(to.x - from.x)} ${Math.round(to.y - from.y)}`;
}

function curveThrough(start: Point, middle: Point, end: Point): string {
  const control = { x: 2 * middle.x - (start.x + end.x) / 2, y: 2 * middle.y - (start.y + end.y) / 2 };
  return `q${offset(start, control)} ${offset(start, end)}`;
}

/** The outline of one sweep: along one edge, round the end, back along the other, and round the start. */
function sweep(start: Touch, middle: Touch, end: Touch): string {
  const [left, right] = ([1, -1] as const).map((side) => [
    edge(start, start, middle, side),
    edge(middle, start, end, side),
    edge(end, middle, end, side),
  ]);
  return [
    `M${left[0].x} ${left[0].y}`,
    curveThrough(left[0], left[1], left[2]),
    `a1 1 0 0 1 ${offset(left[2], right[2])}`,
    curveThrough(right[2], right[1], right[0]),
    `a1 1 0 0 1 ${offset(right[0], left[0])}`,
  ].join("").replaceAll(" -", "-");
}

/**
 * Paints strokes that swell and taper, one to a line. A stroke is three touches, each `x,y,width`, that the brush
 * sweeps through. Every two more touches turn a corner and sweep on.
 */
export function brush(color: string, strokes: string): string {
  const sweeps: string[] = [];
  for (const stroke of strokes.trim().split("\n")) {
    const touches = stroke.trim().split(/ +/).map(parseTouch);
    for (let end = 2; end < touches.length; end += 2) {
      sweeps.push(sweep(touches[end - 2], touches[end - 1], touches[end]));
    }
  }
  return `<path fill="${color}" d="${sweeps.join("")}"/>`;
}
