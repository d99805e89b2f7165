/** Prints what goes over the wire. The limits are held by tests/routes/weight_test.ts. */
import { measureReplies, measureScripts, measureVisit } from "../support/weights.ts";

const bytes: Record<string, Record<string, number>> = {
  "Our scripts": { gzip: await measureScripts() },
};
for (const encoding of ["br", "gzip"]) {
  const sizes = [
    ["First visit", (await measureVisit(encoding)).bytes] as const,
    ["First visit to stage 1", (await measureVisit(encoding, "en", { mode: "journey" })).bytes] as const,
    ...await measureReplies(encoding, 25),
  ];
  for (const [what, size] of sizes) bytes[what] = { ...bytes[what], [encoding]: size };
}
console.table(bytes);
