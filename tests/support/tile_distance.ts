import type { Tab } from "./browser.ts";

/** Measures how alike two tile pictures look at 30 px, with and without colour blindness. */

/** On a tile of 30 px the picture is 24 px wide. It is compared at half of that, as a glance sees it. */
const DRAWN = 24, SEEN = 12;

/** Matrices on linear RGB. The three deficiencies are those of Machado, Oliveira and Fernandes (2009), at full severity. */
const VISIONS = {
  usual: [[1, 0, 0], [0, 1, 0], [0, 0, 1]],
  protanopia: [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
  deuteranopia: [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
  tritanopia: [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
  greyscale: Array(3).fill([0.2126, 0.7152, 0.0722]) as number[][],
};
export type Vision = keyof typeof VISIONS;
export const VISION_NAMES = Object.keys(VISIONS) as Vision[];

/** A picture's pixels in CIELAB, as each vision sees them. */
export type Look = Record<Vision, number[]>;

/** Linear RGB to XYZ, scaled so that white is 1, 1, 1. */
const TO_XYZ = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]];

const times = (matrix: number[][], [r, g, b]: number[]) =>
  matrix.map((row) => Math.min(1, Math.max(0, row[0] * r + row[1] * g + row[2] * b)));
const linear = (byte: number) => byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4;

function lab(rgb: number[]) {
  const [x, y, z] = times(TO_XYZ, rgb).map((t) => t > 0.008856 ? Math.cbrt(t) : 7.787 * t + 16 / 116);
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)];
}

/** The addresses of a tile set's pictures, by kind. */
export function picturesIn(css: string) {
  return [...css.matchAll(/background-image: url\("([^"]+)"\)/g)].map(([, address]) => address);
}

/** Draws each picture on ivory in the browser. */
export async function looksOf(tab: Tab, addresses: string[]): Promise<Look[]> {
  const images = await tab.evaluate<string>(`Promise.all(${JSON.stringify(addresses)}.map(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const [drawn, seen] = [${DRAWN}, ${SEEN}].map((size) =>
      new OffscreenCanvas(size, size).getContext("2d", { willReadFrequently: true }));
    drawn.fillStyle = "#fffaec";
    drawn.fillRect(0, 0, ${DRAWN}, ${DRAWN});
    drawn.drawImage(image, 0, 0, ${DRAWN}, ${DRAWN});
    seen.drawImage(drawn.canvas, 0, 0, ${SEEN}, ${SEEN});
    return seen.getImageData(0, 0, ${SEEN}, ${SEEN}).data.join();
  })).then((all) => all.join(";"))`).then((all) => all.split(";").map((one) => one.split(",").map(Number)));
  return images.map((bytes) => {
    const pixels = Array.from(
      { length: SEEN * SEEN },
      (_, at) => bytes.slice(4 * at, 4 * at + 3).map(linear),
    );
    const seenBy = (vision: Vision) => pixels.flatMap((pixel) => lab(times(VISIONS[vision], pixel)));
    return Object.fromEntries(VISION_NAMES.map((vision) => [vision, seenBy(vision)])) as Look;
  });
}

/** The root mean square of the pixels' colour differences (ΔE, 1976). About 2 is just noticeable. */
export function distance(a: Look, b: Look, vision: Vision) {
  const first = a[vision], second = b[vision];
  let sum = 0;
  for (let at = 0; at < first.length; at++) sum += (first[at] - second[at]) ** 2;
  return Math.sqrt(sum) / SEEN;
}

/** The two of these kinds that look most alike. */
export function closestPair(looks: Look[], kinds: readonly number[], vision: Vision) {
  const pairs = kinds.flatMap((a, index) =>
    kinds.slice(index + 1).map((b) => ({
      kinds: [a, b],
      distance: distance(looks[a - 1], looks[b - 1], vision),
    }))
  );
  return pairs.reduce((closest, pair) => pair.distance < closest.distance ? pair : closest);
}
