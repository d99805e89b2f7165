import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { ASSETS_BY_URL } from "../../views/assets.ts";
import { measureReplies, measureVisit } from "../support/weights.ts";

Deno.test("all our own browser script is at most 5 KB gzipped", () => {
  const scripts = [...ASSETS_BY_URL.values()].filter(({ name }) => /^(?!htmx|hx-).*\.js$/.test(name));
  assert.ok(scripts.length >= 2);
  assert.ok(scripts.reduce((bytes, { content }) => bytes + gzipSync(content).length, 0) <= 5000);
});

for (const encoding of ["br", "gzip"]) {
  Deno.test(`in ${encoding}, a first visit to a Link game is at most 70 KB, of files that are cached for good`, async () => {
    const { bytes, files } = await measureVisit(encoding);
    assert.ok(bytes <= 70_000, `${bytes} bytes`);
    for (const [url, caching] of files) {
      assert.match(url, /\.[0-9a-f]{8}\.\w+$/);
      assert.equal(caching, "public, max-age=31536000, immutable");
    }
  });
}

Deno.test("a click's reply to our own pages is at most 2 KB", async () => {
  const replies = [...await measureReplies("gzip, deflate, br", 4)].filter(([what]) =>
    what.endsWith("changed cells")
  );
  assert.equal(replies.length, 3);
  for (const [what, bytes] of replies) assert.ok(bytes <= 2048, `${what}: ${bytes} bytes`);
});
