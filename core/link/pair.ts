/** Two cells, by index. */
export type Pair = readonly [number, number];
