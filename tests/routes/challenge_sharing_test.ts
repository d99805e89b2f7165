import assert from "node:assert/strict";
import { formOf, winningClicks } from "../support/autoplay.ts";
import { accept, challenge, SMALL_LINK } from "../support/challenges.ts";
import type { Page } from "../support/page.ts";
import { openTestSite, type TestSite } from "../support/site.ts";
import type { Game, Visitor } from "../support/visitor.ts";

const tag = (page: Page, name: string) => page.find(`[property="og:${name}"]`).getAttribute("content");
const linkIn = (page: Page) => page.text("#challenge samp").match(/\/c\/\S+/)![0];

async function lostChallenge(host: Visitor) {
  const game = await host.start(SMALL_LINK);
  await game.press("resign");
  return challenge(game);
}

async function win(test: TestSite, game: Game) {
  await game.send(formOf(await winningClicks(test.site, game.id)));
}

function speaking(test: TestSite, language: string) {
  const visitor = test.visitor();
  visitor.cookies.set("lang", language);
  return visitor;
}

Deno.test("a challenge's link previews in its sender's language, and its page follows the visitor's", async () => {
  using test = await openTestSite();
  for (const [first, second] of [["zh-CN", "en"], ["en", "zh-CN"]]) {
    const host = speaking(test, first), friend = speaking(test, second), url = await lostChallenge(host);
    await (await accept(friend, url)).press("resign");
    const [sent, passedOn] = [linkIn(await host.get(url)), linkIn(await friend.get(url))];
    assert.deepEqual([sent, passedOn], [url, `${url}?via=${second}`]);
    for (const [link, sender] of [[sent, first], [passedOn, second], [`${passedOn}。`, second]]) {
      for (const language of ["en", "zh-CN"]) {
        const page = await test.visitor().get(link, { "accept-language": language });
        const words = `${tag(page, "title")} ${tag(page, "description")}`;
        assert.match(words, sender === "en" ? /challenges you.*can you beat/ : /向你发起挑战.*你能超过/);
        assert.equal(tag(page, "url"), `http://localhost${link.replace("。", "")}`);
        assert.equal(page.find("html").getAttribute("lang"), language);
      }
    }
  }
});

Deno.test("the line with which a friend passes a challenge on names the score that its page opens on", async () => {
  using test = await openTestSite();
  const host = test.visitor(), friend = test.visitor(), url = await lostChallenge(host);
  const attempt = await accept(friend, url);
  await attempt.press("start");
  await win(test, attempt);
  assert.match((await host.get(url)).text("#challenge samp"), /^I scored 0 points/);
  assert.match((await friend.get(url)).text("#challenge samp"), /^Link · Basic: can you beat 0 points/);
  assert.equal((await test.visitor().get(url)).text(".target b"), "0");
});

Deno.test("a friend's shuffle is marked in the table", async () => {
  using test = await openTestSite();
  const friend = test.visitor(),
    url = await lostChallenge(test.visitor()),
    attempt = await accept(friend, url);
  for (const control of ["start", "shuffle", "resign"]) await attempt.press(control);
  const row = (await friend.get(url)).find("[aria-current][data-score]");
  assert.deepEqual([row.getAttribute("data-aids"), /Used a shuffle/.test(row.textContent)], [
    "shuffle",
    true,
  ]);
});

Deno.test("a sprint's challenge gives the size of its board", async () => {
  using test = await openTestSite();
  const game = await test.visitor().start({ game: "lines", mode: "sprint", size: 7 });
  await game.press("resign");
  assert.match((await test.visitor().get(await challenge(game))).text(".lead .muted"), /7×7/);
});

Deno.test("the places of erased entrants go to newcomers", async () => {
  using test = await openTestSite();
  const url = await lostChallenge(test.visitor());
  async function enter() {
    const visitor = test.visitor();
    await (await accept(visitor, url)).press("resign");
    return visitor;
  }
  const isListed = async (visitor: Visitor) =>
    (await visitor.get(url)).all("[aria-current][data-score]").length === 1;
  const entrants = [];
  while (entrants.length < 99) entrants.push(await enter());
  const waiting = await enter();
  assert.equal(await isListed(waiting), false);
  for (const entrant of entrants.slice(0, 2)) await entrant.post("/me/delete", { confirm: "on" });
  const listed = [await isListed(waiting)];
  for (let i = 0; i < 2; i++) listed.push(await isListed(await enter()));
  assert.deepEqual(listed, [true, true, false]);
});
