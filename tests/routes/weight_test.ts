import assert from "node:assert/strict";
import { LANGUAGES } from "../../views/ui.ts";
import { measureReplies, measureScripts, measureVisit } from "../support/weights.ts";

Deno.test("our own script for a game's page is at most 16 KB, as the sum of its gzipped files", async () => {
  const bytes = await measureScripts();
  assert.ok(bytes > 0 && bytes <= 16_000, `${bytes} bytes`);
});

for (const encoding of ["br", "gzip"]) {
  Deno.test(`in ${encoding}, a first visit to a Link game is at most 80 KB, of files that are cached for good`, async () => {
    for (const language of LANGUAGES) {
      const { bytes, files } = await measureVisit(encoding, language);
      assert.ok(bytes <= 80_000, `${language}: ${bytes} bytes`);
      for (const [url, caching] of files) {
        assert.match(url, /\.[0-9a-f]{8}(\/[\w-]+)?\.\w+$/);
        assert.equal(caching, "public, max-age=31536000, immutable");
      }
    }
  });
}

Deno.test("a first visit to the Journey's first stage is at most 80 KB too", async () => {
  const { bytes } = await measureVisit("gzip", "en", { mode: "journey" });
  assert.ok(bytes <= 80_000, `${bytes} bytes`);
});

Deno.test("a click's reply to our own pages is at most 2 KB", async () => {
  const replies = [...await measureReplies("gzip, deflate, br", 4)].filter(([what]) =>
    what.endsWith("changed cells")
  );
  assert.equal(replies.length, 3);
  for (const [what, bytes] of replies) assert.ok(bytes <= 2048, `${what}: ${bytes} bytes`);
});
