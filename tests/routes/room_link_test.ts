import assert from "node:assert/strict";
import { openRoom } from "../support/rooms.ts";
import { openTestSite } from "../support/site.ts";

Deno.test("a room's invitation previews in its sender's language, and its page follows the visitor's", async () => {
  using test = await openTestSite();
  const host = test.visitor();
  host.cookies.set("lang", "zh-CN");
  const url = await openRoom(host), link = (await host.get(url)).text(".invitation samp");
  const page = await test.visitor().get(link);
  const tag = (name: string) => page.find(`[property="og:${name}"]`).getAttribute("content");
  for (const name of ["title", "description"]) assert.match(tag(name), /\p{Script=Han}{2}/u);
  assert.deepEqual([tag("url"), page.find("html").getAttribute("lang")], [link, "en"]);
  const pasted = await test.visitor().get(`/room?code=${encodeURIComponent(link)}`);
  assert.equal(pasted.response.headers.get("location"), url);
});
