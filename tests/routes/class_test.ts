import assert from "node:assert/strict";
import { withMeter } from "../../core/store/usage.ts";
import { RATE_LIMITS } from "../../routes/middleware/limits.ts";
import { formOf, winLink, winningClicks } from "../support/autoplay.ts";
import { replayOf, SMALL_LINK } from "../support/challenges.ts";
import { dataOf, deviceLink, recoveryKey } from "../support/players.ts";
import { act, openRoom } from "../support/rooms.ts";
import { openTestSite } from "../support/site.ts";
import type { Visitor } from "../support/visitor.ts";

const PUPILS = 100;

Deno.test("a class of 100 behind one address meets no limit, doing each thing at the same instant", async () => {
  using test = await openTestSite({ rateLimits: RATE_LIMITS });
  const pupils = Array.from({ length: PUPILS }, () => test.visitor());
  const together = (work: (pupil: Visitor, name: string) => Promise<unknown>) =>
    Promise.all(pupils.map((pupil, i) => work(pupil, `Pupil ${i}`)));

  await together(async (pupil, name) => assert.equal((await pupil.post("/me", { name })).code, 303));
  await together((pupil) => pupil.create({ game: "link", mode: "endgame-daily" }));
  const games = await Promise.all(pupils.map((pupil) => pupil.start(SMALL_LINK)));
  await Promise.all(games.map((game) => game.press("hint")));
  await Promise.all(games.map(async (game) => game.send(formOf(await winningClicks(test.site, game.id)))));
  for (
    const review of await Promise.all(games.map((game) => game.visitor.get(`/r/${replayOf(game)}/review`)))
  ) {
    assert.deepEqual([review.code, /busy/.test(review.text("#review"))], [200, false]);
  }

  await together(async (pupil, name) => {
    const key = await recoveryKey(pupil), atHome = test.visitor();
    assert.equal((await atHome.post("/recover", { key: key.slice(1) })).code, 400);
    assert.equal((await atHome.post("/recover", { key })).code, 303);
    assert.equal((await dataOf(atHome)).name, name);
  });
  await together(async (pupil) => {
    const link = await deviceLink(pupil), phone = test.visitor();
    const answers = [await phone.get(link), await phone.post(link, {}), await phone.get(link)];
    assert.deepEqual(answers.map(({ code }) => code), [200, 303, 410]);
  });
  await together(async (pupil) => {
    const room = await openRoom(pupil, { game: "link" });
    for (let i = 0; i < 3; i++) await act(pupil, room, "add", { pace: "fast" });
    await act(pupil, room, "ready");
  });
  assert.deepEqual(test.logged, []);
});

Deno.test("the storage allowance holds an hour of a class that wins a Basic game every two minutes, each day", async () => {
  using test = await openTestSite();
  let bytes = 0;
  await withMeter((added) => bytes += added, async () => {
    await winLink(test.site, (await test.visitor().create({ game: "link" })).id);
  });
  const lesson = bytes * 30 * PUPILS, { burst, perSecond } = RATE_LIMITS.storing;
  assert.ok(bytes > 0 && lesson < perSecond * 86_400 && 2 * lesson < burst, `${bytes} bytes a game`);
});
