/** Prints what goes over the wire. The limits are held by tests/routes/weight_test.ts. */
import { gzipSync } from "node:zlib";
import { ASSETS_BY_URL } from "../../views/assets.ts";
import { measureReplies, measureVisit } from "../support/weights.ts";

const scripts = [...ASSETS_BY_URL.values()].filter(({ name }) => /^(?!htmx|hx-).*\.js$/.test(name));
const bytes: Record<string, Record<string, number>> = {
  "Our scripts": { gzip: scripts.reduce((sum, { content }) => sum + gzipSync(content).length, 0) },
};
for (const encoding of ["br", "gzip"]) {
  const sizes = [
    ["First visit", (await measureVisit(encoding)).bytes] as const,
    ...await measureReplies(encoding, 25),
  ];
  for (const [what, size] of sizes) bytes[what] = { ...bytes[what], [encoding]: size };
}
console.table(bytes);
