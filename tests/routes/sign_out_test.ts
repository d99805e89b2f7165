import assert from "node:assert/strict";
import type { Page } from "../support/page.ts";
import { dataOf, deviceLink, historyOf, linkDevice, recoveryKey, winAPair } from "../support/players.ts";
import { openTestSite, type TestSite } from "../support/site.ts";
import { dump } from "../support/stored.ts";
import type { Visitor } from "../support/visitor.ts";

const opens = async (test: TestSite, key: string) =>
  (await test.visitor().post("/recover", { key })).code === 303;

const named = (page: Page, action: string) =>
  new URLSearchParams([...page.hiddenFields(`form[action="${action}"]`), ["name", "Bea"]]);

async function follow(visitor: Visitor, page: Page): Promise<Page> {
  return page.code === 303
    ? follow(visitor, await visitor.get(page.response.headers.get("location")!))
    : page;
}

Deno.test("signing out asks first, and spares the key that this browser made or got in with", async () => {
  for (const gotIn of [true, false]) {
    using test = await openTestSite();
    const ann = test.visitor(), other = test.visitor(), key = await recoveryKey(ann);
    if (gotIn) {
      ann.cookies.clear();
      await ann.post("/recover", { key });
    }
    const foreignKey = await recoveryKey(other);
    await linkDevice(ann, other);
    await deviceLink(other);

    const before = await dump(test.kv);
    const question = await ann.get((await ann.get("/me")).find('a[href*="sign-out"]').getAttribute("href"));
    assert.match(question.text("h2"), gotIn ? /2 other browsers/ : /1 other browser/);
    assert.match(
      question.text("main"),
      /1 unused device link will stop.*1 recovery key.*will stop.*keeps working/,
    );
    assert.deepEqual(await dump(test.kv), before);
    await ann.post(question.find("form").getAttribute("action"), {});
    assert.deepEqual([await opens(test, key), await opens(test, foreignKey)], [true, false]);
  }
});

Deno.test("the question warns a browser that would be left with no key", async () => {
  using test = await openTestSite();
  const ann = test.visitor(), phone = test.visitor();
  await recoveryKey(ann);
  await linkDevice(ann, phone);
  assert.match((await phone.get("/me/sign-out")).text("main"), /1 recovery key.*will stop.*no recovery key/);
});

Deno.test("the keys of 101 merged players all work, and an erasure ends them all", async () => {
  using test = await openTestSite();
  const ann = test.visitor(), keys = [await recoveryKey(ann)];
  let last = ann;
  while (keys.length < 101) {
    const next = test.visitor();
    keys.push(await recoveryKey(next));
    await linkDevice(last, next);
    last = next;
  }
  for (const key of keys) assert.equal((await last.post("/recover", { key })).code, 303);
  await last.post("/me/delete", { confirm: "on" });
  assert.deepEqual(await dump(test.kv, "recovery-key"), []);
});

Deno.test("a new key or link stays on the screen through a switch of language, until the player leaves it", async () => {
  using test = await openTestSite();
  for (const path of ["/me/recovery", "/me/devices"]) {
    const ann = test.visitor(), shown = await ann.post(path, {});
    const switched = await follow(
      ann,
      await ann.get(shown.find("#language [lang=zh-CN]").getAttribute("href")),
    );
    assert.deepEqual([switched.find("html").getAttribute("lang"), switched.text("samp")], [
      "zh-CN",
      shown.text("samp"),
    ]);

    const stranger = test.visitor();
    for (const [name, value] of ann.cookies) if (name !== "player") stranger.cookies.set(name, value);
    assert.equal((await stranger.get(path)).code, 303);
    await ann.get("/me");
    assert.equal((await ann.get(path)).code, 303);
  }
});

Deno.test("each button of a page whose browser has lost its player says so, and changes nothing", async () => {
  for (const how of ["signed out", "cookies cleared"]) {
    using test = await openTestSite();
    const ann = test.visitor(), phone = test.visitor();
    await winAPair(ann);
    await linkDevice(ann, phone);
    const page = await ann.get("/me"), fromPage = { referer: "http://localhost/me" };
    if (how === "signed out") await phone.post("/me/sign-out", {});
    else ann.cookies.clear();

    const before = await dump(test.kv), answers = [];
    for (const path of ["/me/export", "/me/delete", "/me/sign-out"]) {
      answers.push(await ann.get(path, fromPage));
    }
    for (const path of ["/me", "/me/devices", "/me/recovery"]) {
      answers.push(await ann.post(path, named(page, path)));
    }
    answers.push(await ann.post("/me/delete", { confirm: "on" }), await ann.post("/me/sign-out", {}));
    for (const answer of answers) {
      assert.deepEqual([answer.code, answer.text("h1")], [403, "This browser is signed out"]);
    }
    assert.deepEqual(await dump(test.kv), before);

    await ann.post("/me", named(await ann.get("/me"), "/me"));
    assert.deepEqual([(await dataOf(ann)).name, await historyOf(ann), (await dataOf(phone)).name], [
      "Bea",
      [],
      "",
    ]);
  }
});

Deno.test("a second tap on Erase gets the answer of the first", async () => {
  using test = await openTestSite();
  const ann = test.visitor();
  await winAPair(ann);
  const cookie = ann.cookies.get("player")!;
  for (let tap = 0; tap < 2; tap++) {
    ann.cookies.set("player", cookie);
    assert.match(
      (await follow(ann, await ann.post("/me/delete", { confirm: "on" }))).text(".saved"),
      /erased/,
    );
  }
});
