import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { SCRIPTS } from "../../views/scripts.ts";
import { openTestSite } from "../support/site.ts";

const FOLDER = new URL("../../static/js/", import.meta.url);
const sourceOf = (name: string) => readFileSync(new URL(name, FOLDER), "utf8");

Deno.test("every module of static/js is served as it is written, from one hashed folder", async () => {
  using site = await openTestSite();
  for (const name of readdirSync(FOLDER)) {
    const response = await site.app.request(SCRIPTS["main.js"].url.replace("main.js", name));
    assert.equal(response.status, 200, `list ${name} in views/scripts.ts`);
    assert.match(response.headers.get("content-type")!, /^text\/javascript/);
    assert.equal(await response.text(), sourceOf(name));
  }
});

Deno.test("a page preloads exactly the modules that main.js imports, directly or not", async () => {
  const imported = new Set(["main.js"]);
  for (const name of imported) {
    for (const [, other] of sourceOf(name).matchAll(/"\.\/(.+\.js)";/g)) imported.add(other);
  }
  imported.delete("main.js");
  using site = await openTestSite();
  const links = (await site.visitor().get("/")).all("link[rel=modulepreload]");
  assert.deepEqual(new Set(links.map((link) => link.getAttribute("href")!.split("/").at(-1))), imported);
});
