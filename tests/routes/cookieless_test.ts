import assert from "node:assert/strict";
import { challenge, SMALL_LINK } from "../support/challenges.ts";
import { gather, ofSeats } from "../support/rooms.ts";
import { openTestSite } from "../support/site.ts";

const ORIGIN = { origin: "http://localhost" };
const BROWSERS = {
  "over https": { "sec-fetch-site": "same-origin", "sec-fetch-dest": "document" },
  "over plain http": { ...ORIGIN, accept: "text/html,application/xhtml+xml,*/*;q=0.8" },
  "that shows only text": { referer: "http://localhost/", accept: "text/html, text/plain" },
};
const PROGRAMS: Record<string, string>[] = [{}, { "sec-fetch-site": "same-origin" }, {
  ...ORIGIN,
  accept: "*/*",
}, { accept: "text/html" }];

for (const [kind, browser] of Object.entries(BROWSERS)) {
  Deno.test(`a browser ${kind} is told if it blocks cookies, and takes no seat; a program needs none`, async () => {
    using site = await openTestSite();
    const game = await site.visitor().start(SMALL_LINK);
    await game.press("resign");
    const invitation = await challenge(game), { url: room, people: [host] } = await gather(site, ["Ann"]);
    const posts = [["/rooms", { game: "link" }], [room, { do: "join" }], [invitation, {}], [
      `${invitation}/name`,
      { name: "Gran" },
    ]] as const;
    for (const [path, form] of posts) {
      const keeper = site.visitor(), asked = await keeper.post(path, form, browser);
      assert.equal(asked.code, 307, path);
      const again = asked.response.headers.get("location")!;
      const refused = await site.visitor().post(again, form, browser);
      assert.deepEqual([refused.code, /Cookies are blocked/.test(refused.text("body"))], [400, true], path);
      assert.equal((await keeper.post(again, form, browser)).code, 303, path);
      for (const program of PROGRAMS) {
        assert.equal((await site.visitor().post(path, form, program)).code, 303, path);
      }
    }
    assert.equal(ofSeats(await host.get(room), "seat").length, 2 + PROGRAMS.length);
  });
}

Deno.test("a multipart form is refused", async () => {
  using site = await openTestSite();
  const body = new FormData();
  body.set("game", "link");
  assert.equal((await site.app.request("/games", { method: "POST", body })).status, 400);
});
