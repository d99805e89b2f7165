import assert from "node:assert/strict";
import { Random } from "../../core/base/random.ts";
import { cellList } from "../../core/base/schemas.ts";
import { dealStage, stageOf } from "../../core/link/journey/stages.ts";
import { laidOut, type LinkState } from "../../core/link/state.ts";
import { KEY } from "../../core/link/stones.ts";
import { packStep } from "../../core/play/steps.ts";
import { GAMES, LOG } from "../../core/store/games.ts";
import { updatePlayer } from "../../core/store/players.ts";
import { accept, challenge, replayOf } from "../support/challenges.ts";
import { boardOf } from "../support/link_oracle.ts";
import type { Page } from "../support/page.ts";
import { finishedReview, TRAP } from "../support/reviews.ts";
import { act, gameIn, gather, ofSeats } from "../support/rooms.ts";
import { openTestSite, type TestSite } from "../support/site.ts";
import { after, faceDownOn, legalPairs, type Position } from "../support/twist_oracle.ts";
import type { Game } from "../support/visitor.ts";

const stage = (stage: number) => ({ game: "link", mode: "journey", stage });

const CHAPTERS = [
  { first: 61, name: "ice", mark: "[data-ice]", spoken: /, iced, /, text: /\(ice\)/, why: /is iced/ },
  {
    first: 71,
    name: "mist",
    mark: "[data-hidden]",
    spoken: /^Face down, /,
    text: /^\?$/,
    why: /is face down/,
  },
  {
    first: 81,
    name: "locks",
    mark: "[data-locked]",
    spoken: /, locked, /,
    text: /\(lock\)/,
    why: /is locked/,
  },
] as const;

/** What a program can read from a page. A face-down tile gets a kind that no other has. */
function positionOn(page: Page, { name, mark }: typeof CHAPTERS[number]): Position {
  const { board } = page;
  for (const cell of page.cells("[data-hidden]")) board.cells[cell] = 100 + cell;
  return { board, name, held: page.cells(mark) };
}

async function followHints(game: Game) {
  while (game.page.status === "playing") {
    assert.equal((await game.press("hint")).data("winnable"), "yes");
    await game.send(game.page.clicking(...game.page.cells("[data-hint]")));
  }
  return game.page;
}

/** Changes a game's stored state, as no player can. */
function rewrite({ site }: TestSite, { id }: Game, change: (state: LinkState) => LinkState) {
  return site.store.transact(id, async (tx) => {
    const game = (await tx.get(GAMES, [id]))!;
    tx.set(GAMES, [id], { ...game, state: change(game.state as LinkState), dirty: null } as typeof game);
  });
}

for (const chapter of CHAPTERS) {
  const { first, name, mark, spoken, text, why } = chapter;

  Deno.test(`${name}: the cover gives the rule, and a held tile is marked, named, and says why it is refused`, async () => {
    using site = await openTestSite();
    const game = await site.visitor().create(stage(first));
    assert.ok(game.page.text("#cover .twist-note") && game.page.find("link[href*='/twists.']"));
    assert.deepEqual(game.page.cells(mark), []);

    const held = (await game.press("start")).all(`[data-cell]${mark}`);
    assert.ok(held.length >= 10);
    for (const cell of held) {
      assert.deepEqual([cell.getAttribute("aria-disabled"), cell.hasAttribute("data-kind")], [
        "true",
        name !== "mist",
      ]);
      assert.match(cell.getAttribute("aria-label"), spoken);
      assert.match(cell.textContent, text);
    }
    const keys = game.page.all(`[data-kind="${KEY}"]`).map((cell) =>
      cell.getAttribute("aria-label").slice(0, 4)
    );
    assert.deepEqual(keys, name === "locks" ? ["Key,", "Key,"] : []);

    const refused = await game.click(game.page.cells(mark)[0]);
    assert.deepEqual([refused.data("notice"), refused.selected], ["held", []]);
    assert.match(refused.text("#notice"), why);
  });

  Deno.test(`${name}: a program wins the first stage from its patches, taught by pairs that free tiles`, async () => {
    using site = await openTestSite();
    const visitor = site.visitor(), game = await visitor.start(stage(first));
    while (game.page.status === "playing") {
      const position = positionOn(game.page, chapter), [a, b] = game.page.cells(".taught");
      const pair = b === undefined ? legalPairs(position)[0] : [a, b] as const;
      const expected = after(position, pair).held, page = await game.send(game.page.clicking(...pair));
      if (b !== undefined) assert.ok(expected.length < position.held.length);
      const wasShuffled = ["reshuffled", "twistEnded"].includes(page.data("notice")!);
      if (!wasShuffled) assert.deepEqual(page.cells(mark), expected);
    }
    assert.equal(game.page.status, "won");

    const replay = `/r/${replayOf(game)}`;
    assert.ok((await visitor.get(`${replay}?move=0`)).cells(mark).length >= 10);
    assert.ok((await finishedReview(visitor, `${replay}/review`)).find("link[href*='/twists.']"));
    const friend = await accept(site.visitor(), await challenge(game));
    if (friend.page.status === "ready") await friend.press("start");
    assert.ok(friend.page.cells(mark).length >= 10);
  });

  Deno.test(`${name}: a race on such a stage has the twist, and a computer clears it`, async () => {
    using site = await openTestSite();
    const { url, people: [ann] } = await gather(site, ["Ann"], {
      game: "link",
      stage: first + 1,
      seconds: 600,
    });
    assert.ok((await site.visitor().get(url)).find(`#room-heading .twist-note .twist-${name}`));
    await act(ann, url, "add", { pace: "fast" });
    await act(ann, url, "ready");
    site.clock.now += 3000;
    const { page } = await gameIn(ann, url), pairs = page.cells(":is([data-kind], [data-hidden])").length / 2;
    assert.ok(page.cells(mark).length > 0);
    assert.ok((await ann.get(url)).find("link[href*='/twists.']"));
    const miniatures = (await ann.get(url)).all(".miniature path");
    assert.deepEqual(new Set(miniatures.map((path) => path.getAttribute("class"))), new Set(["k1"]));
    site.clock.now += 120_000;
    assert.deepEqual(ofSeats(await ann.get(url), "progress").toSorted(), [0, pairs]);
  });
}

Deno.test("a board without a twist loads no sheet for one, and stores nothing of one", async () => {
  using site = await openTestSite();
  const game = await site.visitor().create(stage(60));
  assert.equal(game.page.find("link[href*='/twists.']"), null);
  await game.press("start");
  await game.send((await game.press("hint")).clicking(...game.page.cells("[data-hint]")));
  const state = (await site.site.store.get(GAMES, [game.id]))!.state as LinkState;
  assert.deepEqual(["twist" in state, "freed" in state.move!], [false, false]);
});

Deno.test("the player is told when a dead end that no shuffle can save ends the twist", async () => {
  using site = await openTestSite();
  const game = await site.visitor().start(stage(62)), board = boardOf("11.22");
  const twist = { name: "ice", held: Uint8Array.of(1) } as const;
  await rewrite(
    site,
    game,
    (state) => ({ ...state, board, tiles: cellList([0, 1, 2, 3, 4]), plan: cellList([]), twist }),
  );
  await game.reload();
  const ended = await game.click(3, 4);
  assert.deepEqual([ended.data("notice"), ended.cells("[data-ice]")], ["twistEnded", []]);
  assert.match(ended.text("#notice"), /the ice has melted/);
  assert.equal((await game.click(0, 1)).status, "won");
});

Deno.test("a review names the pair that lost a board, unless tiles lay face down when it was taken", async () => {
  using site = await openTestSite();
  const visitor = site.visitor();

  /** The verdicts on a game whose one pair loses the board, while a buried tile is held in this way. */
  async function verdictsUnder(name: "ice" | "mist") {
    const game = await visitor.create(TRAP.form), twist = { name, held: Uint8Array.of(5) };
    await rewrite(site, game, (state) => ({ ...state, twist }));
    await site.site.store.transact(game.id, async (tx) => {
      const { state } = (await tx.get(GAMES, [game.id]))!;
      tx.set(LOG, [game.id, 0], packStep(0, { at: site.clock.now, state }, null));
    });
    await game.press("start");
    await game.click(...TRAP.pair);
    await game.press("resign");
    const review = await finishedReview(visitor, `/r/${replayOf(game)}/review`);
    return review.all("[data-verdict]").map((moment) => moment.getAttribute("data-verdict"));
  }

  assert.deepEqual([await verdictsUnder("ice"), await verdictsUnder("mist")], [["lost"], []]);
});

Deno.test("a player who cleared stage 60 finds 61 open, and the Journey ends at stage 90", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), { id } = await visitor.create(stage(1));
  const { player } = (await site.site.store.get(GAMES, [id]))!;
  function clearUpTo(last: number) {
    const badges = Object.fromEntries(Array.from({ length: last }, (_, i) => [`stage-${i + 1}`, 1]));
    return site.site.store.transact(player, (tx) => updatePlayer(tx, player, () => ({ badges })));
  }
  await clearUpTo(60);
  const map = await visitor.get("/journey");
  assert.equal(map.find(".next-stop").getAttribute("data-stage"), "61");
  assert.deepEqual([map.all(".stop:not([disabled])").length, map.all(".stop").length], [61, 90]);
  assert.match((await visitor.get("/me")).text(".trophy"), /60 \/ 270/);

  await clearUpTo(89);
  const end = await followHints(await visitor.start(stage(90)));
  assert.match(end.text("#verdict"), /Journey’s end/);
  assert.equal((await visitor.post("/games", stage(91))).code, 400);
});

Deno.test("two games that differ only in their face-down tiles send the same bytes", async () => {
  using site = await openTestSite();
  const visitor = site.visitor(), game = await visitor.start(stage(79)), random = Random.fromSeed("mist");
  // A fixed deal, with no dead end in its first pairs: a shuffle would rightly bring hidden kinds into view.
  await rewrite(site, game, (state) => ({ ...state, ...laidOut(dealStage(stageOf(79), random), random, 1) }));
  await game.reload();
  await game.send((await game.press("hint")).clicking(...game.page.cells("[data-hint]")));
  const shown = await game.reload(), position = positionOn(shown, CHAPTERS[1]), [pair] = legalPairs(position);
  const stillHidden = after(position, pair).held,
    replay = `/r/${(await site.site.store.get(GAMES, [game.id]))!.replay}`;
  assert.deepEqual(position.held, faceDownOn(position.board));
  const stored = await Array.fromAsync(site.kv.list({ prefix: [] }));

  /** Restores the store, gives the hidden tiles this kind, and reads and plays on a fresh instance. */
  async function answersWith(kind: number) {
    for await (const { key } of site.kv.list({ prefix: [] })) await site.kv.delete(key);
    for (const { key, value } of stored) await site.kv.set(key, value);
    const instance = site.instance(), reader = instance.visitor(), answers = [];
    visitor.cookies.forEach((value, name) => reader.cookies.set(name, value));
    await rewrite({ ...site, ...instance }, game, (state) => {
      const cells = state.board.cells.map((was, cell) => stillHidden.includes(cell) ? kind : was);
      return { ...state, board: { ...state.board, cells } };
    });
    const headers = { "hx-request": "true", "lian-patch": shown.data("shown")! };
    for (const cells of [[pair[0]], [stillHidden[0]], [pair[1]]]) {
      const reply = await reader.post(game.url, shown.clicking(...cells), headers);
      headers["lian-patch"] = reply.data("shown")!;
      answers.push(reply);
    }
    for (const path of [game.url, "/", "/me", "/me/export", replay, `${replay}/review`]) {
      answers.push(await reader.get(path));
    }
    await reader.post(game.url, { do: "resign" });
    answers.push(await reader.get(game.url));
    // Each load of a page gets random ids for its screen and its forms.
    const randomIds = /(name="(?:seen|form)" value="|seen=)[\w-]+/g;
    return answers.map(({ html }) => html.replace(randomIds, "$1").split(">"));
  }

  // The first kind is that of the selected tile, so a highlight of equal tiles or a mismatch would show.
  const selectedKind = position.board.cells[pair[0]];
  assert.deepEqual(await answersWith(selectedKind), await answersWith(selectedKind + 1));
});
