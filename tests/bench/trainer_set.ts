/** Writes the trainer's fixed set. The same seed and the same advisor give the same file. */
import { findPosition, SEED, SET_SIZE } from "./lines/trainer_positions.ts";

const FILE = new URL("../../core/lines_trainer/fixed_set.json", import.meta.url);

const [seed = SEED] = Deno.args;
const positions = Array.from({ length: SET_SIZE }, (_, index) => findPosition(seed, index));
await Deno.writeTextFile(FILE, `${JSON.stringify(positions, null, 2)}\n`);
console.log(`Wrote ${positions.length} positions from the seed "${seed}".`);
