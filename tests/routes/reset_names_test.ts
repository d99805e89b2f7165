import assert from "node:assert/strict";
import { resetName, undo } from "../../core/moderation/decisions.ts";
import { challenge } from "../support/challenges.ts";
import { openModeratedSite, rankedPlayer } from "../support/moderation.ts";
import { dataOf, linkDevice } from "../support/players.ts";

const NAME = "Bill Spam";

Deno.test("a reset name and its look-alikes are refused for its player alone, until the reset is undone", async () => {
  using test = await openModeratedSite({ rateLimits: {} });
  const { visitor, game, id } = await rankedPlayer(test, NAME);
  await game.reload();
  const url = await challenge(game), key = await resetName(test.site, { player: id });
  const room = (await visitor.post("/rooms", { game: "link" })).response.headers.get("location")!;
  const forms = [
    ["/me", {}],
    ["/settings", {}],
    [game.url, { do: "name" }],
    ["/rooms", { game: "link" }],
    [room, { do: "ready" }],
    [url, {}],
    [`${url}/name`, {}],
  ] as const;
  await visitor.post("/me", { name: "Bill" });
  for (const [path, fields] of forms) {
    for (const name of [NAME, "bill spam", "BiII Sp\u0430m\u200d"]) {
      const answer = await visitor.post(path, { ...fields, name });
      assert.deepEqual([answer.code, /owner has reset/.test(answer.text("main"))], [400, true], path);
    }
  }
  assert.equal((await dataOf(visitor)).name, "Bill");
  assert.equal((await test.visitor().post("/me", { name: NAME })).code, 303);

  await undo(test.site, key);
  await visitor.post("/me", { name: NAME });
  assert.equal((await dataOf(visitor)).name, NAME);
});

Deno.test("a merge does not bring a reset name back, and an erasure leaves nothing of it", async () => {
  using test = await openModeratedSite({ rateLimits: {} });
  const { visitor, id } = await rankedPlayer(test, NAME), host = test.visitor();
  await resetName(test.site, { player: id });
  await host.post("/me", { name: NAME });
  await linkDevice(host, visitor);
  assert.equal((await dataOf(host)).name, "");
  assert.equal((await host.post("/me", { name: NAME })).code, 400);

  await host.post("/me/delete", (await host.get("/me/delete")).hiddenFields("form"));
  assert.ok(!JSON.stringify(await Array.fromAsync(test.kv.list({ prefix: [] }))).includes(NAME));
});
