import assert from "node:assert/strict";
import { judgeName } from "../../core/names/verdict.ts";
import { renamePlayer } from "../../core/players/names.ts";
import { CATALOGUES } from "../../views/ui.ts";
import { challenge as challengeOf } from "../support/challenges.ts";
import { dataOf, winner } from "../support/players.ts";
import { openTestSite } from "../support/site.ts";

Deno.test("an obscene or deceptive name is refused with its reason, wherever a name is set", async () => {
  using test = await openTestSite();
  const ada = await winner(test, "Ada"), { visitor, game } = ada;
  await game.reload();
  const challenge = await challengeOf(game);
  const room = (await visitor.post("/rooms", { game: "link" })).response.headers.get("location")!;
  const forms = [
    ["/me", {}],
    ["/settings", {}],
    [game.url, { do: "name" }],
    ["/rooms", { game: "link" }],
    [room, { do: "join" }],
    [room, { do: "ready" }],
    [challenge, {}],
    [`${challenge}/name`, {}],
  ] as const;
  for (const [name, reason] of [["sh1t", /may offend/], ["Player 3", /could be mistaken/]] as const) {
    for (const [path, form] of forms) {
      const answer = await visitor.post(path, { ...form, name });
      assert.equal(answer.code, 400, path);
      assert.match(answer.text("main"), reason, path);
    }
  }
  assert.equal((await dataOf(visitor)).name, "Ada");
});

Deno.test("a stored name that would be refused is on no page, but stays in its player's own data", async () => {
  using test = await openTestSite();
  const ada = await winner(test, "Ada"), { visitor, game } = ada, { id } = await dataOf(visitor);
  await game.reload();
  const challenge = await challengeOf(game);
  await renamePlayer(test.site, id, "Bullshit");
  const replay = (await game.reload()).find('a[href^="/r/"]').getAttribute("href");
  for (const path of ["/scores?board=link-basic", replay, challenge, game.url, "/me", "/settings"]) {
    for (const reader of [visitor, test.visitor()]) {
      const page = await reader.get(path);
      assert.deepEqual([page.code, page.html.includes("Bullshit")], [200, false], path);
    }
  }
  assert.match((await visitor.get("/scores?board=link-basic")).text("tbody"), /Anonymous/);
  assert.equal((await dataOf(visitor)).name, "Bullshit");
});

Deno.test("no name can pass for what a catalogue calls those who have none", () => {
  for (const { scores, rooms, playNow } of Object.values(CATALOGUES)) {
    const labels = [
      scores.anonymous,
      rooms.player(3),
      ...Object.values(rooms.computers),
      playNow.recording,
      playNow.computer(7),
    ];
    assert.deepEqual(labels.filter((label) => judgeName(label) !== "reserved"), []);
  }
});
