import assert from "node:assert/strict";
import { challenge, SMALL_LINK } from "../support/challenges.ts";
import { gather, ofSeats } from "../support/rooms.ts";
import { openTestSite } from "../support/site.ts";

const PROGRAM = { "sec-fetch-site": "same-origin" }, BROWSER = { ...PROGRAM, "sec-fetch-dest": "document" };

Deno.test("a browser that blocks cookies is told so, and takes no seat and no try; a program needs none", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start(SMALL_LINK);
  await game.press("resign");
  const invitation = await challenge(game), { url: room, people: [host] } = await gather(site, ["Ann"]);
  const posts = [["/rooms", { game: "link" }], [room, { do: "join" }], [invitation, {}], [
    `${invitation}/name`,
    { name: "Gran" },
  ]] as const;
  for (const [path, form] of posts) {
    const keeper = site.visitor(), asked = await keeper.post(path, form, BROWSER);
    assert.equal(asked.code, 307, path);
    const again = asked.response.headers.get("location")!;
    const refused = await site.visitor().post(again, form, BROWSER);
    assert.deepEqual([refused.code, /Cookies are blocked/.test(refused.text("body"))], [400, true], path);
    assert.equal((await keeper.post(again, form, BROWSER)).code, 303, path);
    assert.equal((await site.visitor().post(path, form, PROGRAM)).code, 303, path);
  }
  assert.deepEqual(ofSeats(await host.get(room), "seat"), [1, 2, 3]);
});
