import assert from "node:assert/strict";
import { CHAPTERS, STAGES, STAGES_PER_CHAPTER } from "../../core/link/journey/stages.ts";
import { stageSheets } from "../../views/link/stage_look.ts";
import { CATALOGUES, type Ui } from "../../views/ui.ts";
import { replayOf } from "../support/challenges.ts";
import { clearBoard } from "../support/moves.ts";
import type { Page } from "../support/page.ts";
import { linkDevice } from "../support/players.ts";
import { openTestSite } from "../support/site.ts";
import { withStars } from "../support/stars.ts";
import { HTMX } from "../support/visitor.ts";

const stage = (stage: number) => ({ game: "link", mode: "journey", stage });
const TILE_SETS: string[] = ["pictures", "mahjong", "characters", ...CHAPTERS];

const sheetsOf = (page: Page) =>
  [...page.html.matchAll(/static\/([\w-]+)\.\w+\.css/g)].map(([, name]) => name);
const setsOf = (page: Page) => sheetsOf(page).filter((name) => TILE_SETS.includes(name));
const firstTile = (page: Page) =>
  page.find('#board [data-kind="1"]').getAttribute("aria-label")!.split(",")[0];
const spoken = (set: typeof CHAPTERS[number]) => CATALOGUES.en.link.pictureSets[set][0].spoken;

Deno.test("a stage has its chapter's backdrop, tiles and names, and loads no other set", async () => {
  using site = await openTestSite();
  for (const [index, chapter] of CHAPTERS.entries()) {
    const page = await (await site.visitor().start(stage((index + 1) * STAGES_PER_CHAPTER))).reload();
    assert.deepEqual(setsOf(page), [chapter]);
    assert.ok(sheetsOf(page).includes(`${chapter}-backdrop`));
    const tile = page.all("#board [data-kind]").find((tile) => Number(tile.getAttribute("data-kind")) <= 40)!;
    const { name } = CATALOGUES.en.link.pictureSets[chapter][Number(tile.getAttribute("data-kind")) - 1];
    assert.ok(tile.getAttribute("aria-label")!.startsWith(name), chapter);
  }
  const easy = await (await site.visitor().start({ game: "link", mode: "easy", stage: 12 })).reload();
  assert.deepEqual([setsOf(easy), easy.html.includes("-backdrop")], [["pictures"], false]);
});

Deno.test("the sheet of a chapter's stages has a picture for every kind that they deal", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), ui = { settings: { tiles: "pictures", easy: "off" } } as Ui;
  for (const [index, { kinds }] of STAGES.entries()) {
    const { html } = await visitor.get(stageSheets(ui, index + 1)[0].url);
    assert.ok(html.includes(`[data-kind="${kinds}"]::before`), `stage ${index + 1}`);
  }
});

Deno.test("a stage's replay has its chapter's tiles too", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start(stage(1));
  await clearBoard(game);
  const replay = await site.visitor().get(`/r/${replayOf(game)}`);
  assert.deepEqual([setsOf(replay), firstTile(replay)], [["garden"], spoken("garden")]);
});

Deno.test("a stage keeps the tiles that a player chose, and easy mode keeps the usual ones", async () => {
  using site = await openTestSite();
  const cases = [
    [{ tiles: "mahjong" }, "mahjong", CATALOGUES.en.link.mahjong[0].spoken],
    [{ tiles: "characters" }, "characters", "Panda 1"],
    [{ easy: "on" }, "pictures", "Panda 1"],
    [{ tiles: "mountain" }, "mountain", spoken("mountain")],
  ] as const;
  for (const [choice, set, name] of cases) {
    const visitor = await withStars(site, 35);
    await visitor.post("/settings", choice);
    const page = await (await visitor.start(stage(1))).reload();
    assert.deepEqual([setsOf(page), firstTile(page)], [[set], name]);
    assert.ok(sheetsOf(page).includes("garden-backdrop"));
  }
});

Deno.test("stored stars unlock a set for every mode, and an open game is sent anew", async () => {
  using site = await openTestSite();
  const visitor = await withStars(site, 175), game = await visitor.start({ game: "link" });
  const tags = new Set();
  for (const tiles of TILE_SETS) {
    const shown = game.page.data("shown")!;
    assert.equal((await visitor.post("/settings", { tiles })).code, 303);
    const stale = await visitor.get(game.url, { ...HTMX, "lian-patch": shown });
    assert.equal(stale.response.headers.has("hx-refresh"), tiles !== "pictures");
    assert.deepEqual(setsOf(await game.reload()), [tiles]);
    tags.add(game.page.data("shown"));
  }
  assert.equal(tags.size, TILE_SETS.length);
  for (const mode of ["casual", "levels", "shisen", "endgame"]) {
    const page = await (await visitor.start({ game: "link", mode })).reload();
    assert.deepEqual([setsOf(page), firstTile(page)], [["castle"], spoken("castle")], mode);
  }
});

Deno.test("Settings and the map say what each set still needs, and load none of them", async () => {
  using site = await openTestSite();
  const visitor = await withStars(site, 34), settings = await visitor.get("/settings");
  const open = settings.all("#tile-sets input:not([disabled])").map((input) => input.getAttribute("value"));
  assert.deepEqual(open, ["garden"]);
  assert.match(settings.find("[value=mountain] + span").textContent!, /Misty Peaks\s+1 more star$/);
  assert.equal((await visitor.get(settings.find("#tile-sets img").getAttribute("src")!)).code, 200);
  const map = await visitor.get("/journey");
  const missing = map.all("[data-set]").map((link) => Number(link.getAttribute("data-missing")));
  assert.deepEqual(missing, [0, 1, 21, 41, 61, 81, 101, 121, 141]);
  assert.deepEqual([setsOf(settings), setsOf(map)], [[], []]);
});

Deno.test("a locked set is refused with what it needs, and the rest of the form is kept", async () => {
  using site = await openTestSite();
  const visitor = await withStars(site, 34);
  await visitor.post("/settings", { tiles: "garden" });
  const page = await visitor.post("/settings", { tiles: "mountain", theme: "dark", name: "Ada" });
  assert.equal(page.code, 400);
  assert.match(page.find("#complaint").textContent!, /needs 35 Journey stars, and you have 34/);
  assert.equal(page.find("[name=tiles][checked]").getAttribute("value"), "garden");
  assert.equal(page.find("[name=theme][checked]").getAttribute("value"), "dark");
  assert.equal(page.find("[name=name]").getAttribute("value"), "Ada");
  assert.deepEqual([visitor.cookies.get("tiles"), visitor.cookies.has("theme")], ["garden", false]);
  assert.equal((await site.visitor().post("/settings", { tiles: "Garden" })).code, 400);
});

Deno.test("only the result that unlocks a set announces it, only to its player, and one tap uses it", async () => {
  using site = await openTestSite();
  const visitor = await withStars(site, 12), game = await visitor.start(stage(5));
  assert.match((await clearBoard(game)).find(".unlocked-set").textContent!, /New tile set: The Garden/);
  assert.equal((await site.visitor().get(game.url)).all(".unlocked-set").length, 0);

  const form = (await game.reload()).find(".unlocked-set"),
    tiles = form.querySelector("button")!.getAttribute("value")!;
  const used = await visitor.post(form.getAttribute("action")!, { tiles });
  assert.deepEqual([used.response.headers.get("location"), visitor.cookies.get("tiles")], [
    game.url,
    "garden",
  ]);
  assert.match((await game.reload()).find(".unlocked-set").textContent!, /In use/);

  for (const later of [5, 6]) {
    assert.equal((await clearBoard(await visitor.start(stage(later)))).all(".unlocked-set").length, 0);
  }
});

Deno.test("a linked browser has the player's sets, keeps its own after a sign-out, and an erasure takes it", async () => {
  using site = await openTestSite();
  const phone = await withStars(site, 35), laptop = await withStars(site, 3);
  await linkDevice(phone, laptop);
  assert.equal((await laptop.post("/settings", { tiles: "mountain" })).code, 303);
  assert.equal(phone.cookies.has("tiles"), false);

  await phone.post("/me/sign-out", {});
  assert.equal((await laptop.post("/settings", { tiles: "mountain", theme: "dark" })).code, 303);
  assert.equal((await laptop.get("/settings")).all("#tile-sets [checked]:not([disabled])").length, 1);
  assert.equal((await laptop.post("/settings", { tiles: "garden" })).code, 400);

  await phone.post("/settings", { tiles: "garden" });
  await phone.post("/me/delete", { confirm: "on" });
  assert.deepEqual(setsOf(await phone.get("/")), ["pictures"]);
});
