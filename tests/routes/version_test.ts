import assert from "node:assert/strict";
import changelog from "../../docs/changelog.md" with { type: "text" };
import { openTestSite } from "../support/site.ts";

Deno.test("/healthz and Settings give the version that heads the changelog", async () => {
  using test = await openTestSite();
  const [, version] = /^## (.+)$/m.exec(changelog)!, health = await test.visitor().get("/healthz");
  assert.deepEqual([health.html, health.response.headers.get("Lian-Version")], ["ok\n", version]);
  assert.ok((await test.visitor().get("/settings")).text("#version").endsWith(version));
});
